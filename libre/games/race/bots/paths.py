"""How far a disc is from its goal, once the other seats' discs are reckoned with."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from libre.games.race.board import CORNERS, NEIGHBOURS, Tile, distance
from libre.games.race.state import State

PATIENCE = 18
"""The rounds of an ordinary game. After them, a bot only seeks to finish it."""
PASSING_TOLL = 1.6
"""Over 1, so that stepping aside is progress."""
PARKED_TOLL = 9.0
"""More than a way round, since a parked disc may have nowhere to be pushed."""


class Obstacles(NamedTuple):
    tiles: frozenset[Tile]
    toll: float
    """The steps charged for going through one of them."""

    def without(self, tile: Tile) -> "Obstacles":
        return Obstacles(self.tiles - {tile}, self.toll)


def obstacles(state: State, seat: int, disc: Tile) -> Obstacles:
    """Only the discs next to `disc`, as the others will have moved. Later, all count as parked."""
    others = frozenset().union(*state.discs[:seat], *state.discs[seat + 1 :])
    if state.round > PATIENCE:
        return Obstacles(others, PARKED_TOLL)
    return Obstacles(others.intersection(NEIGHBOURS[disc]), PASSING_TOLL)


@lru_cache(maxsize=4096)
def steps(disc: Tile, goal: Tile, others: Obstacles) -> float:
    """An A* search."""
    queue = [(0.0, 0.0, disc)]
    done = set()
    while True:
        _, spent, tile = heappop(queue)
        if tile == goal:
            return spent
        if tile in done:
            continue
        done.add(tile)
        for to in NEIGHBOURS[tile]:
            if to == goal or to not in CORNERS:
                cost = round(spent + 1 + others.toll * (to in others.tiles and to != goal), 1)
                heappush(queue, (cost + distance(to, goal), cost, to))
