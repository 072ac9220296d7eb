"""One skill, and every recent try at it."""

from pygame import FRect

from game.ai.skills import Skill
from game.session import mastery
from game.storage.profiles import Profile
from game.text.dates import full_date
from game.text.skills import skill_name, skill_rule
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.scene import Dialog
from game.ui.scenes.parents.skills import draw_level, level_name, right_of

_TRIES_SHOWN = 20


class SkillEvidence(Dialog):
    name = "skill-evidence"
    profile: Profile
    skill: Skill

    def draw(self, canvas: Canvas) -> None:
        words, key = canvas.words, self.skill.key
        level, record = mastery.level_of(self.profile, key), mastery.record_of(self.profile, key)
        room = self.frame(canvas, skill_name(self.skill, words), 720, 460)
        canvas.text(skill_rule(self.skill, words), room.move(0, -8).move_to(h=54), theme.LARGE, align="center")
        rows = ((words.say("In practice"), record.practice), (words.say("In real matches"), record.matches))
        for index, (title, tries) in enumerate(rows):
            self._draw_tries(canvas, FRect(room.x, room.y + 54 + 82 * index, room.w, 76), title, tries)
        text = words.say(
            "Only first tries without help count, and a miss takes away two right ones. A skill is mastered at "
            "a score of {practice} in practice and {matches} in real matches.",
            practice=mastery.PRACTICE_NEEDED,
            matches=mastery.MATCHES_NEEDED,
        )
        canvas.text(text, FRect(room.x + 8, room.y + 222, room.w - 16, 84), theme.BODY, theme.SLATE, "center")
        state = level_name(level, words)
        if record.mastered:
            state = words.say("mastered on {date}", date=full_date(record.mastered, words))
        draw_level(canvas, (room.x + 22, room.bottom - 24), 34, level)
        canvas.text(state, FRect(room.x + 48, room.bottom - 48, 380, 48), theme.LABEL)
        close = FRect(room.right - 200, room.bottom - 48, 200, 48)
        widgets.button(canvas, "close", close, words.say("Close"), self.back, look=widgets.PRIMARY, default=True)

    def _draw_tries(self, canvas: Canvas, box: FRect, title: str, tries: str) -> None:
        words, line = canvas.words, FRect(box.x + 14, box.y + 6, box.w - 28, 26)
        canvas.panel(box, theme.WHITE)
        canvas.text(title, line, theme.LABEL, theme.TEAL)
        count = words.say("{count} right, the newest last", count=right_of(tries, words))
        canvas.text(count if tries else words.say("No tries yet"), line, theme.SMALL, theme.SLATE, "right")
        shown = tries[-_TRIES_SHOWN:]
        for index, cell in enumerate(widgets.columns(line.move(0, 33), _TRIES_SHOWN, 0)):
            if index >= len(shown):
                canvas.outline(centred(cell.center, 26), theme.SAND, 2, 13)
            elif shown[index] == "+":
                canvas.disc(cell.center, 26, theme.FOREST)
                canvas.icon("check", cell.center, 17, theme.WHITE)
            else:
                canvas.disc(cell.center, 26, theme.SAND)
                canvas.icon("close", cell.center, 15, theme.BERRY)
