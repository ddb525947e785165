"""Drives a lesson. As in a room, every change is saved before it takes effect."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from libre.errors import Error
from libre.rooms.answers import Answer
from libre.rooms.lessons import polls, seating
from libre.rooms.lessons.names import free_name
from libre.rooms.lessons.polls import Poll
from libre.rooms.lessons.register import (
    MAX_GAMES,
    MAX_POLLS,
    MAX_PUPILS,
    Pupil,
    Register,
    Seating,
    key_of,
)
from libre.rooms.lessons.seating import Place
from libre.rooms.material import Material
from libre.rooms.play import Play
from libre.rooms.room import STAND_IN, Room
from libre.wording import t

AWAY_AFTER = 20
"""Seconds without a connection after which a table's votes stop waiting for a pupil."""
MAX_AT_A_SEAT = 2
_DICE = secrets.SystemRandom()


def new_id() -> str:
    return secrets.token_hex(6)


def sheets_of(
    plays: Sequence[Play], asked: Sequence[Poll] = ()
) -> list[tuple[Material, Sequence[Answer]]]:
    """The answers of each game and poll, with the cards and squares that they are about."""
    return [
        *((play.dealt.material, play.answers) for play in plays),
        *((poll.material, poll.answers()) for poll in asked),
    ]


class Keeper(Protocol):
    """Where a lesson is saved, and where its rooms live."""

    def save_lesson(
        self, id: str, register: Register, polls: Sequence[Poll], plays: Mapping[str, Play]
    ) -> None:
        """All or nothing."""

    def room(self, id: str) -> Room:
        """The one room of a saved game."""


class Lesson:
    def __init__(
        self,
        identifier: str,
        register: Register,
        asked: Sequence[Poll],
        keeper: Keeper,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.id, self.register, self.polls = identifier, register, tuple(asked)
        self._keeper, self._clock = keeper, clock
        self.on_change: Callable[[str | None], None] = lambda pupil: None
        """Called with the one pupil whose view has changed, or with `None` for them all."""
        self.places: dict[str, Place] = {}
        self._devices: Counter[str] = Counter()
        self._left: dict[str, float] = {}
        self._started = clock()
        self._settle()

    @property
    def tables(self) -> list[Room]:
        return [self._keeper.room(table) for table in self.register.tables]

    @property
    def poll(self) -> Poll | None:
        """The poll that is running."""
        return self.polls[-1] if self.polls and self.polls[-1].phase != "done" else None

    def sheets(self) -> list[tuple[Material, Sequence[Answer]]]:
        plays = [self._keeper.room(game).play for game in self.register.games]
        return sheets_of(plays, self.polls)

    def _commit(
        self,
        register: Register | None = None,
        asked: Sequence[Poll] | None = None,
        plays: Mapping[str, Play] | None = None,
        only: str | None = None,
    ) -> None:
        register, plays = register or self.register, plays or {}
        asked = self.polls if asked is None else tuple(asked)
        if len(register.games) > MAX_GAMES or len(asked) > MAX_POLLS:
            raise Error(t("lesson.too-long"))
        self._keeper.save_lesson(self.id, register, asked, plays)
        for table in set(self.register.tables) - set(register.tables):
            self._keeper.room(table).configure(paused=False, timer=None, away=frozenset())
        self.register, self.polls = register, asked
        for game, play in plays.items():
            self._keeper.room(game).adopt(play, save=False)
        self._settle()
        self.on_change(only)

    def _settle(self) -> None:
        self.places = {
            pupil: (room.id, seat)
            for room in self.tables
            for seat, player in enumerate(room.play.players)
            for pupil in player.pupils
        }
        self._configure_tables()

    def _configure_tables(self) -> None:
        paused = self.register.paused or self.poll is not None
        for room in self.tables:
            away = frozenset(
                seat
                for seat, player in enumerate(room.play.players)
                if player.pupils and all(map(self._long_gone, player.pupils))
            )
            room.configure(paused=paused, timer=self.register.timer, away=away)

    def change(self, **settings: Any) -> None:
        self._commit(replace(self.register, **settings))

    def tick(self) -> None:
        self._configure_tables()
        for room in self.tables:
            room.tick()

    # Pupils

    def is_here(self, pupil: str) -> bool:
        return self._devices[pupil] > 0

    def _long_gone(self, pupil: str) -> bool:
        since = self._left.get(pupil, self._started)
        return not self.is_here(pupil) and self._clock() - since >= AWAY_AFTER

    def connected(self, pupil: str, devices: int) -> None:
        """A pupil has one device more (1) or less (-1)."""
        self._devices[pupil] += devices
        self._left[pupil] = self._clock()

    def known(self, secret: str) -> Pupil | None:
        key = key_of(secret)
        return next((pupil for pupil in self.register.pupils if pupil.key == key), None)

    def admit(self, secret: str) -> Pupil:
        """The same secret always gives the same pupil."""
        register = self.register
        if pupil := self.known(secret):
            return pupil
        if key_of(secret) in register.removed:
            raise Error(t("lesson.removed"))
        if register.door != "open":
            raise Error(t("lesson.locked"))
        if len(register.pupils) >= MAX_PUPILS:
            raise Error(t("lesson.full", limit=MAX_PUPILS))
        name = free_name({pupil.name for pupil in register.pupils}, _DICE)
        pupil = Pupil(new_id(), key_of(secret), name)
        register = replace(register, pupils=(*register.pupils, pupil))
        plays = self._late_seat(pupil.id)
        new = tuple(game for game in plays if game not in register.games)
        register = replace(register, games=register.games + new, tables=register.tables + new)
        self._commit(register, plays=plays)
        return pupil

    def _late_seat(self, pupil: str) -> dict[str, Play]:
        rules = self.register.seating
        tables = {room.id: room.play for room in self.tables}
        if rules is None or all(play.phase == "over" for play in tables.values()):
            return {}
        if place := seating.spare_place(tables, rules.pairs):
            return self._seated(pupil, place)
        try:
            return {new_id(): seating.deal_tables(replace(rules, fill=True), [pupil])[0]}
        except Error:
            # The board has been deleted or changed since. The teacher can still seat the pupil.
            return {}

    def _seated(self, pupil: str, place: Place) -> dict[str, Play]:
        room = self._keeper.room(place[0])
        player = seating.with_pupil(room.play.players[place[1]], pupil)
        return {room.id: room.reseated(room.play, place[1], player)}

    def _unseated(self, pupil: str, plays: dict[str, Play]) -> dict[str, Play]:
        """`plays`, with the pupil's present seat left as well."""
        if pupil not in self.places:
            return plays
        table, seat = self.places[pupil]
        room = self._keeper.room(table)
        play = plays.get(table, room.play)
        player = seating.without_pupil(play.players[seat], pupil, STAND_IN)
        return plays | {table: room.reseated(play, seat, player)}

    def _pupil(self, id: str) -> Pupil:
        for pupil in self.register.pupils:
            if pupil.id == id:
                return pupil
        raise Error(t("lesson.no-pupil"))

    def _table(self, table: str, seat: int) -> Room:
        for room in self.tables:
            if room.id == table and 0 <= seat < len(room.play.players):
                return room
        raise Error(t("lesson.no-seat"))

    def move(self, pupil: str, table: str, seat: int) -> None:
        self._pupil(pupil)
        sitting = self._table(table, seat).play.players[seat].pupils
        if pupil in sitting:
            return
        if len(sitting) >= MAX_AT_A_SEAT:
            raise Error(t("lesson.seat-taken"))
        self._commit(plays=self._unseated(pupil, self._seated(pupil, (table, seat))))

    def remove(self, id: str) -> None:
        pupil, register = self._pupil(id), self.register
        register = replace(
            register,
            pupils=tuple(other for other in register.pupils if other != pupil),
            removed=(*register.removed[-MAX_PUPILS:], pupil.key),
        )
        self._commit(register, plays=self._unseated(id, {}))

    def hand_over(self, table: str, seat: int, to_bot: bool) -> None:
        """Have a bot stand in at a seat, or give the seat back to its pupils."""
        room = self._table(table, seat)
        player = room.play.players[seat]
        if player.pupils:
            player = replace(player, bot=STAND_IN if to_bot else 0)
            self._commit(plays={table: room.reseated(room.play, seat, player)})

    # Games

    def _stopped_tables(self) -> dict[str, Play]:
        rooms = [room for room in self.tables if room.play.phase != "over"]
        return {room.id: replace(room.play, stopped=True) for room in rooms}

    def _stopped_polls(self) -> list[Poll]:
        return [*self.polls[:-1], polls.stopped(self.poll)] if self.poll else list(self.polls)

    def deal_tables(self, rules: Seating) -> None:
        pupils = [pupil.id for pupil in self.register.pupils]
        if not pupils:
            raise Error(t("lesson.nobody"))
        _DICE.shuffle(pupils)
        plays = {new_id(): play for play in seating.deal_tables(rules, pupils)}
        register = replace(
            self.register,
            games=(*self.register.games, *plays),
            tables=tuple(plays),
            seating=rules,
            paused=False,
            reviewing=False,
        )
        self._commit(register, self._stopped_polls(), self._stopped_tables() | plays)

    def add_game(self, play: Play) -> str:
        """A game on the projector, whose answers count in the debrief."""
        game = new_id()
        register = replace(self.register, games=(*self.register.games, game))
        self._commit(register, plays={game: play})
        return game

    def finish_tables(self) -> None:
        self._commit(replace(self.register, paused=False), plays=self._stopped_tables())

    def review(self, **settings: Any) -> None:
        """Stop whatever is running. Each pupil gets their own mistakes."""
        register = replace(self.register, reviewing=True, paused=False, **settings)
        self._commit(register, self._stopped_polls(), self._stopped_tables())

    def close(self) -> None:
        """Pupils' names and keys are forgotten. Their answers stay, under numbers."""
        self.review(door="closed", code="", link="", pupils=(), removed=(), tables=(), seating=None)

    # Polls

    def start_poll(self, poll: Poll) -> None:
        self._commit(replace(self.register, reviewing=False), [*self._stopped_polls(), poll])

    def last_before(self) -> Poll | None:
        return next((poll for poll in reversed(self.polls) if poll.kind == "before"), None)

    def poll_token(self) -> str | None:
        """Names the moment of the running poll, as a room's token does."""
        if (poll := self.poll) is None:
            return None
        return f"{len(self.polls)}.{poll.index}.{poll.phase}.{poll.question.overruled}"

    def steer_poll(self, token: str, change: Callable[[Poll], Poll]) -> None:
        if self.poll and token == self.poll_token():
            self._commit(asked=[*self.polls[:-1], change(self.poll)])

    def overrule_poll(self, token: str) -> None:
        """The check before the lesson asked the same question, so its verdict changes too."""
        poll = self.poll
        if poll is None or poll.phase != "verdict" or token != self.poll_token():
            return
        question = poll.question.inverted_on(poll.question.squares[0])
        twin = self.last_before() if poll.kind == "after" else None
        same = [poll, twin] if twin and twin.questions == poll.questions else [poll]
        self._commit(
            asked=[
                polls.with_question(each, poll.index, question)
                if any(each is other for other in same)
                else each
                for each in self.polls
            ]
        )

    def answer(self, pupil: str, token: str, said: bool) -> None:
        """Only a pupil's first answer counts."""
        poll = self.poll
        if poll is None or poll.phase != "vote" or token != self.poll_token():
            return
        if not poll.ballot_of(pupil):
            self._commit(asked=[*self.polls[:-1], polls.voted(poll, pupil, said)], only=pupil)
