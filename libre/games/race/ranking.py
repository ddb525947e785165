"""Who is ahead, when a race ends at its turn limit or is stopped."""

from itertools import permutations
from typing import NamedTuple

from libre.games.race.board import SIDES, TARGET, Tile, distance
from libre.games.race.state import State, open_goals

CRITERIA = ("scored", "steps", "cards")


class Standing(NamedTuple):
    """A side's place. Sides that are level on every criterion share it."""

    place: int
    seats: tuple[int, ...]
    scored: int
    steps: int
    """The fewest steps that would win, were no disc in the way."""
    cards: int


def routes(state: State, seat: int) -> list[tuple[Tile, Tile]]:
    """Each disc of `seat` with the corner that it should make for."""
    discs, goals = state.discs[seat], open_goals(state, seat)
    if len(goals) == 1:
        return [(disc, goals[0]) for disc in discs]
    return min(
        (list(zip(discs, order, strict=False)) for order in permutations(goals)),
        key=lambda pairs: sum(distance(*pair) for pair in pairs),
    )


def _figures(state: State, side: tuple[int, ...]) -> tuple[int, int, int]:
    scored = sum(len(state.scored[seat]) for seat in side)
    steps = sorted(distance(*route) for seat in side for route in routes(state, seat))
    cards = sum(len(state.hands[seat]) for seat in side)
    return scored, sum(steps[: TARGET[state.seats] - scored]), cards


def standings(state: State) -> list[Standing]:
    """Best first: most discs scored, then fewest steps left, then most cards."""
    figures = {side: _figures(state, side) for side in SIDES[state.seats]}
    keys = {side: (-scored, steps, -cards) for side, (scored, steps, cards) in figures.items()}
    return sorted(
        Standing(1 + sum(other < keys[side] for other in keys.values()), side, *figures[side])
        for side in figures
    )


def decided_by(state: State) -> str | None:
    """The criterion that parts the first two sides, or `None` if they are level."""
    first, second = standings(state)[:2]
    return next((name for name in CRITERIA if getattr(first, name) != getattr(second, name)), None)


def leaders(state: State) -> tuple[int, ...]:
    return tuple(sorted(seat for row in standings(state) if row.place == 1 for seat in row.seats))
