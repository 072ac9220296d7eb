"""For parents: how each child is getting on, what to do together, and pages to print."""

from functools import partial

from pygame import FRect

from game.coach.journey import stops
from game.coach.talking_point import TalkingPoint
from game.session import report
from game.session.user import User
from game.storage.profiles import Profile
from game.text.together import name_in_company
from game.thinking import Job
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.controls import Control
from game.ui.kit.notices import Notices
from game.ui.kit.scene import Page
from game.ui.scenes.family.parts import Pager
from game.ui.scenes.parents import overview, printing, skills, suggestion, weeks

_FACES, _GAP = 5, 10


class ParentsPage(Page):
    name = "parents"
    user: User
    notices: Notices
    _tab: str = "overview"
    _game: str = "358"

    def __post_init__(self) -> None:
        self._profiles = [profile for profile in self.user.store.profiles() if not profile.deleted]
        self._pager = Pager(_FACES)
        self._pager.fit(len(self._profiles))
        self._pager.page = self._profiles.index(self.user.profile) // _FACES
        self._choose(self.user.profile.id)

    def _choose(self, profile_id: str) -> None:
        store = self.user.store
        self._child: Profile = store.find(profile_id) or self.user.profile
        seconds = store.time_played(profile_id)
        self._weeks, self._seconds = report.weeks_of(self._child, seconds, self.user.today()), sum(seconds.values())
        self._point: Job[TalkingPoint | None] = Job(report.find_talking_point(store, self._child))
        self._is_point_shown = False

    @property
    def situation(self) -> object:
        return self, self._tab

    def work(self) -> bool:
        return self._point.run()

    def update(self, seconds: float) -> bool:
        was_shown, self._is_point_shown = self._is_point_shown, self._point.done
        return was_shown != self._is_point_shown

    def draw(self, canvas: Canvas) -> None:
        words = canvas.words
        room = self.frame(canvas, words.say("For parents"), panel=False)
        self._draw_faces(canvas, FRect(room.right - 300, canvas.stage.y + 14, 300, theme.TOUCH))
        name, bar = name_in_company(self._child.name, self._child.portrait, words), room.move_to(h=theme.TOUCH)
        widgets.portrait(canvas, self._child.portrait, (bar.x + 24, bar.centery - 1), 46)
        canvas.text(name, FRect(bar.x + 56, bar.y, 240, bar.h - 2), theme.HEADING, theme.CREAM, typed=True)
        tabs = {
            "overview": ("chart", words.say("At a glance")),
            "skills": ("star", words.say("Skills")),
            "print": ("print", words.say("Print")),
        }
        cells = widgets.columns(FRect(bar.x + 310, bar.y, bar.w - 310 - bar.h - _GAP, bar.h), len(tabs))
        for (tab, (icon, label)), cell in zip(tabs.items(), cells, strict=True):
            look, press = widgets.TILE if tab == self._tab else widgets.DARK, partial(setattr, self, "_tab", tab)
            widgets.button(canvas, f"tab:{tab}", cell, label, press, icon=icon, look=look, default=tab == self._tab)
        rect, label = bar.move_to(x=bar.right - bar.h, w=bar.h), words.say("Delete progress")
        widgets.button(canvas, "delete", rect, label, self._ask_to_delete, icon="trash", look=widgets.DARK)
        body = FRect(room.x, bar.bottom + _GAP, room.w, room.h - bar.h - _GAP)
        if self._tab == "overview":
            self._draw_overview(canvas, body, name)
        elif self._tab == "skills":
            explain = partial(self.scenes.push, "skill-evidence", profile=self._child)
            skills.draw_skills(canvas, body, self._child, self._game, partial(setattr, self, "_game"), explain)
        else:
            printing.draw_printing(canvas, body, self._child, self.user, self._save)

    def _draw_faces(self, canvas: Canvas, row: FRect) -> None:
        if len(self._profiles) < 2:
            return
        place = row.move_to(x=row.right - row.h, w=row.h)
        if self._pager.pages > 1:
            label = canvas.words.say("Next page")
            widgets.button(canvas, "more", place, label, self._turn, icon="next", look=widgets.DARK)
            place = place.move(-place.w - 6, 0)
        for profile in reversed(self._pager.shown(self._profiles)):
            name, choose = (
                name_in_company(profile.name, profile.portrait, canvas.words),
                partial(self._choose, profile.id),
            )
            canvas.offer(Control(f"child:{profile.id}", place, choose, tip=name, radius=22))
            if profile.id == self._child.id:
                canvas.panel(centred(place.center, 52), theme.AMBER, 26)
            widgets.portrait(canvas, profile.portrait, place.center, place.w)
            place = place.move(-place.w - 6, 0)

    def _draw_overview(self, canvas: Canvas, body: FRect, name: str) -> None:
        left, right = widgets.columns(body, 2, _GAP)
        overview.draw_journey(canvas, left.move_to(h=132), self._child)
        overview.draw_skills(canvas, right.move_to(h=132), self._child, partial(setattr, self, "_tab", "skills"))
        below = {"y": body.y + 132 + _GAP, "h": body.h - 132 - _GAP}
        weeks.draw_weeks(canvas, left.move_to(**below), self._weeks, report.trend_of(self._child), self._seconds)
        suggestion.draw_suggestion(canvas, right.move_to(**below), self._child, name, self._point, self.scenes.push)

    def _turn(self) -> None:
        self._pager.page = (self._pager.page + 1) % self._pager.pages

    def _save(self, make: printing.Make) -> None:
        try:
            self.scenes.push("saved-to-print", path=printing.save(make()))
        except OSError:
            self.notices.add(self.user.words.say("The page could not be saved in your documents folder."))

    def _ask_to_delete(self) -> None:
        self.scenes.push("delete-profile", profile=self._child, delete=self._delete_progress, is_progress_only=True)

    def _delete_progress(self) -> None:
        self.user.store.update(report.without_progress(self._child, next(iter(stops()))))
        self._choose(self._child.id)
