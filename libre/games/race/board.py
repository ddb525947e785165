"""The race's board: tiles, homes, scoring corners and teams (S1, S4)."""

Tile = tuple[int, int]
"""`(x, y)`, with `(0, 0)` bottom left."""

SIZE = 6
DISCS = 2
TILES: tuple[Tile, ...] = tuple((x, y) for y in range(SIZE) for x in range(SIZE))
CORNERS: frozenset[Tile] = frozenset({(0, 0), (0, 5), (5, 5), (5, 0)})

HOMES: dict[int, tuple[Tile, ...]] = {
    2: ((0, 0), (5, 5)),
    3: ((0, 0), (0, 5), (5, 5)),
    4: ((0, 0), (0, 5), (5, 5), (5, 0)),
}
"""By number of seats, like the next three."""
GOALS: dict[int, tuple[tuple[Tile, ...], ...]] = {
    seats: tuple(((x, 5 - y), (5 - x, y)) if seats == 3 else ((5 - x, 5 - y),) for x, y in homes)
    for seats, homes in HOMES.items()
}
SIDES: dict[int, tuple[tuple[int, ...], ...]] = {
    2: ((0,), (1,)),
    3: ((0,), (1,), (2,)),
    4: ((0, 2), (1, 3)),
}
"""The seats that win together."""
TARGET = {2: 2, 3: 2, 4: 3}
"""How many discs a side must score."""

SEAT_COUNTS = tuple(HOMES)


def distance(one: Tile, other: Tile) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


NEIGHBOURS: dict[Tile, tuple[Tile, ...]] = {
    tile: tuple(other for other in TILES if distance(tile, other) == 1) for tile in TILES
}


def side_of(seats: int, seat: int) -> tuple[int, ...]:
    return SIDES[seats][seat % len(SIDES[seats])]


def partner_of(seat: int) -> int:
    """With four seats."""
    return (seat + 2) % 4
