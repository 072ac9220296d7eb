"""Choosing who plays together: the game, and a profile, a guest or a bot for each seat."""

from dataclasses import replace
from typing import Any

from game.engine.games import GAMES
from game.engine.history import GUEST, Aid, BotSeat, History, Person
from game.engine.options import Options
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.session.characters import Character, in_company
from game.session.seating import begun, chosen_options, fresh_seed
from game.session.user import User
from game.storage.profiles import PORTRAITS, Profile, Table, TableSeat
from game.storage.settings import HOUSE
from game.storage.store import SavedMatch


class LineUp:
    """Begins as the last table. Every change is remembered at once, and keeps the table fit to play."""

    def __init__(self, user: User) -> None:
        self._user = user
        self.profiles = [profile for profile in user.store.profiles() if not profile.deleted]
        last = user.store.last_table
        self._fit(last if any(seat.profile for seat in last.seats) else self._first_table())

    @property
    def rules(self) -> Rules:
        """Of the game as a whole, also where a little game is chosen."""
        return GAMES[self.table.game]

    @property
    def options(self) -> Options:
        settings = replace(self._user.settings, presets={self.table.game: self.table.preset})
        return chosen_options(self.rules, len(self.table.seats), settings)

    @property
    def variant(self) -> str:
        """The little game's name, if one is chosen as such."""
        return self.table.preset if self.rules.for_options(self.options).variant == self.table.preset else ""

    @property
    def presets(self) -> list[str]:
        """The lengths of match on offer; none for a little game."""
        names = list(self.rules.presets(len(self.table.seats)))[:2]
        return [] if self.variant else names + [HOUSE] * (self.table.game in self._user.settings.house_rules)

    @property
    def head_starts(self) -> range:
        return self.rules.for_options(self.options).head_starts(self.options)

    @property
    def people(self) -> dict[int, Person]:
        return {index: self._person(seat) for index, seat in enumerate(self.table.seats) if seat.profile}

    @property
    def unfinished(self) -> SavedMatch | None:
        """The newest unfinished match of these very people at this game."""
        people, store = self.people.values(), self._user.store
        profiles = sorted(person.profile for person in people)
        owner = next((profile for profile in profiles if profile != GUEST), self._user.profile.id)
        game = (self.table.game, self.rules.for_options(self.options).variant)
        matches = (saved for saved in store.matches_of(owner).unfinished() if (saved.game, saved.variant) == game)
        return next((saved for saved in matches if sorted(who.profile for who in saved.people) == profiles), None)

    def new_guest(self) -> TableSeat:
        """With a face that nobody has."""
        taken = [profile.portrait for profile in self.profiles] + [seat.portrait for seat in self.table.seats]
        return TableSeat(GUEST, portrait=min(PORTRAITS, key=taken.count))

    def choose_game(self, game: str, preset: str = "standard") -> None:
        seats = tuple(replace(seat, head_start=0) for seat in self.table.seats)  # points differ from game to game
        self._change(game=game, preset=preset, seats=seats)

    def choose_preset(self, preset: str) -> None:
        self._change(preset=preset)

    def lay_cards_on_table(self, is_open: bool) -> None:
        self._change(cards_on_table=is_open)

    def put(self, index: int, seat: TableSeat) -> None:
        """Fills that seat, or one more. A profile that already sits elsewhere swaps places."""
        seats = list(self.table.seats)
        sitting = [each.profile for each in seats]
        if seat.profile not in ("", GUEST) and seat.profile in sitting and index < len(seats):
            other = sitting.index(seat.profile)
            seats[index], seats[other] = seats[other], seats[index]
        else:
            seats[index : index + 1] = [seat]
        self._change(seats=tuple(seats))

    def remove(self, index: int) -> None:
        self._change(seats=self.table.seats[:index] + self.table.seats[index + 1 :])

    def set_head_start(self, index: int, score: int) -> None:
        seats = self.table.seats
        self._change(seats=(*seats[:index], replace(seats[index], head_start=score), *seats[index + 1 :]))

    def characters(self) -> tuple[Character, ...]:
        return in_company(self.people, len(self.table.seats), self._user.words)

    def match(self) -> History:
        """A new match at this table."""
        seats, people = self.table.seats, self.people
        setup = Setup.by_lot(self.rules, self.options, len(seats), fresh_seed())
        setup = replace(setup, head_start=tuple(seat.head_start for seat in seats))
        history = begun(setup, [people.get(index) or BotSeat(seat.level, 0) for index, seat in enumerate(seats)])
        return history.with_aid(Aid.CARDS_ON_TABLE) if self.table.cards_on_table and len(people) > 1 else history

    def _profile(self, seat: TableSeat) -> Profile | None:
        return next((profile for profile in self.profiles if profile.id == seat.profile), None)

    def _person(self, seat: TableSeat) -> Person:
        who = self._profile(seat) or seat
        return Person(who.name, seat.profile, who.portrait or PORTRAITS[0])

    def _first_table(self) -> Table:
        """Whoever is playing, with another profile or else a guest."""
        playing, self.table = self._user.profile, Table()
        others = [TableSeat(profile.id) for profile in self.profiles if profile.id != playing.id]
        return Table((TableSeat(playing.id), others[0] if others else self.new_guest()))

    def _change(self, **changes: Any) -> None:
        self._fit(replace(self.table, **changes))
        self._user.store.remember_table(self.table)

    def _fit(self, table: Table) -> None:
        """Where the game has too many seats the bots go first, and where it has too few, bots come."""
        rules = GAMES.get(table.game) or next(iter(GAMES.values()))
        seats: list[TableSeat] = []
        for seat in table.seats:
            is_twice = seat.profile not in ("", GUEST) and seat.profile in [each.profile for each in seats]
            seats.append(TableSeat() if is_twice else seat)
        while len(seats) > rules.table_sizes[-1]:
            del seats[max(range(len(seats)), key=lambda index: (not seats[index].profile, index))]
        seats += [TableSeat()] * (rules.table_sizes[0] - len(seats))
        preset = table.preset if table.preset in (*rules.presets(len(seats)), HOUSE) else "standard"
        self.table = Table(tuple(seats), table.cards_on_table, rules.key, preset)
        most = self.head_starts[-1]
        seats = [replace(seat, head_start=min(seat.head_start, most)) for seat in seats]
        self.table = replace(self.table, seats=tuple(seats))
