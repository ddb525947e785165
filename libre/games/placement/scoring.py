"""The score (E2) and the tie-break (E3), at any point of a game."""

from collections.abc import Mapping
from typing import NamedTuple

from libre.games.placement.state import Table

BOARD_POINTS = 3


class Standing(NamedTuple):
    """`values` are those of the seat's face-up cards on the board, highest first."""

    score: int
    values: tuple[int, ...]


def front_points(cards: int) -> int:
    return cards + 1 if cards else 0


def standings(table: Table, values: Mapping[str, int]) -> list[Standing]:
    """One a seat. Standings compare as E3 says: a longer tuple beats its own beginning."""
    held: list[list[int]] = [[] for _ in table.front]
    for piece in table.row:
        if piece and piece.card:
            held[piece.seat].append(values[piece.card])
    return [
        Standing(BOARD_POINTS * len(own) + front_points(len(front)), tuple(sorted(own)[::-1]))
        for own, front in zip(held, table.front, strict=True)
    ]


def leaders(table: Table, values: Mapping[str, int]) -> tuple[int, ...]:
    ranks = standings(table, values)
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)
