"""The game's values.

A `Table` is public by construction: a face-down card on it has no name. Which card it is can be
read only from its owner's pile, so a table may go into any view or event (P6).
"""

from collections.abc import Mapping
from typing import NamedTuple

ACTIONS = ("@shift-left", "@shift-right", "@jump-left", "@jump-right", "@swap", "@lock")


class Piece(NamedTuple):
    """A copyright card once played. `seat` and `round` identify it without naming it."""

    seat: int
    round: int
    card: str | None  # None while it lies face down.
    locked: bool = False
    guest: int | None = None  # The seat whose action lies face down on it.


Row = tuple[Piece | None, ...]
Heaps = tuple[tuple[Piece, ...], ...]


class Table(NamedTuple):
    """What everyone sees. `front` and `discarded` hold one heap a seat."""

    row: Row
    front: Heaps
    discarded: Heaps


class Setup(NamedTuple):
    """A checked set-up. `fits` gives each card's squares by number."""

    squares: tuple[str, ...]
    values: Mapping[str, int]
    fits: Mapping[str, frozenset[int]]
    piles: tuple[tuple[str, ...], ...]
    strict: bool


class Swap(NamedTuple):
    """A reveal that waits for `seat` to choose a partner for the card on `host` (R7)."""

    seat: int
    host: int
    queue: tuple[int, ...]  # The seats whose cards are still to be turned up.


class State(NamedTuple):
    setup: Setup
    round: int
    waiting: tuple[int, ...]  # The seats that have yet to play in this round.
    table: Table
    swap: Swap | None = None
    overruled: frozenset[tuple[str, int]] = frozenset()  # (card, square): verdicts inverted.


class Event(NamedTuple):
    """Something that happened, with the table as it then stands.

    | kind | what |
    |---|---|
    | `placed`, `laid` | a copyright card, or an action, goes face down on `square` |
    | `kept`, `wasted`, `passed` | P2, P3 and P5 |
    | `checked` | `card` is judged on `square`, where it still lies: see `fits` and `overruled` |
    | `discarded`, `returned` | `card` leaves; `square` is where it failed, even off the row |
    | `action` | `card` is an action, turned up on its host's `square` if it still has one |
    | `moved`, `locked`, `idle` | what that action did |
    | `round`, `over` | the reveal has ended |
    """

    kind: str
    rule: str
    table: Table
    seat: int | None = None
    card: str | None = None
    square: int | None = None
    fits: bool | None = None
    overruled: bool = False


def is_action(card: str) -> bool:
    return card[0] == "@"


def added(heaps: Heaps, piece: Piece) -> Heaps:
    """The heaps, with `piece` on top of its owner's."""
    seat = piece.seat
    return (*heaps[:seat], (*heaps[seat], piece), *heaps[seat + 1 :])


def turn_order(setup: Setup, round: int) -> tuple[int, ...]:
    """P1: the first seat rotates each round. Nobody plays once the piles are empty (E1)."""
    if round == len(setup.piles[0]):
        return ()
    seats = len(setup.piles)
    first = round % seats
    return (*range(first, seats), *range(first))


def hosts(row: Row) -> list[int]:
    """P4: the squares that can take an action."""
    return [at for at, piece in enumerate(row) if piece and piece.card and piece.guest is None]


def partners(row: Row, host: int) -> list[int]:
    """R7: the squares with which the card on `host` can be swapped."""
    return [
        at for at, piece in enumerate(row) if piece and piece.card and not piece.locked
        if at != host
    ]  # fmt: skip
