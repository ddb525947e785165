"""The race behind the protocol that both games share."""

from collections.abc import Sequence
from typing import Any

from libre.games.protocol import Move
from libre.games.race import ranking, setup, views
from libre.games.race.actions import LegalMoves
from libre.games.race.checks import read_move
from libre.games.race.effects import end_turn, perform, spend
from libre.games.race.state import Event, State, open_goals, woken_on


class Race:
    name = "race"
    start = staticmethod(setup.start)
    view = staticmethod(views.view)
    summary = staticmethod(views.summary)
    picture = staticmethod(views.picture)
    leaders = staticmethod(ranking.leaders)

    def seats(self, state: State) -> int:
        return state.seats

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.winners else (state.turn,)

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        return LegalMoves(state) if seat == state.turn and not state.winners else ()

    def apply(self, state: State, move: Any) -> tuple[State, Sequence[Event]]:
        events: list[Event] = []
        read = read_move(state, move)
        if read is None:
            return end_turn(state, events), events
        action, payment = read
        if not move.get("missed"):
            return perform(state, action, payment, events), events
        state = spend(state, action[0], payment, events)
        return state, [*events, Event("missed", "Q2", state.turn, {"do": action[0]})]


def wakes(state: State, move: Move) -> tuple[str, ...]:
    """The cards that a legal move would make active."""
    return woken_on(state, tuple(move["to"])) if move["do"] == "move" else ()


def scores(state: State, move: Move) -> bool:
    """Whether a legal move would score a disc."""
    return move["do"] == "move" and tuple(move["to"]) in open_goals(state, state.turn)
