"""The race's colours and its 120 action cards (S2, S3)."""

from itertools import combinations_with_replacement
from typing import NamedTuple

COLOURS = ("red", "yellow", "green", "blue")
KINDS = ("move", "gain", "push")
SUPPLY = 16
"""Resources of each colour."""
SLOT = {colour: index for index, colour in enumerate(COLOURS)}

Purse = tuple[int, ...]
"""A number of resources for each colour, in the order of `COLOURS`."""


class Card(NamedTuple):
    colour: str
    kind: str
    cost: tuple[str, str]


CARDS: dict[str, Card] = {
    f"{colour} {kind} {first}+{second}": Card(colour, kind, (first, second))
    for colour in COLOURS
    for kind in KINDS
    for first, second in combinations_with_replacement(COLOURS, 2)
}
"""By the name that records use, such as `red move yellow+blue`."""

_PRICES = {name: (SLOT[card.cost[0]], SLOT[card.cost[1]]) for name, card in CARDS.items()}


def lacking(purse: Purse, card: str) -> int:
    """How many more resources it takes to buy `card`: 0, 1 or 2."""
    first, second = _PRICES[card]
    return (purse[first] < 1) + (purse[second] < (2 if first == second else 1))
