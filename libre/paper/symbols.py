"""The screen's pictograms and colours. Each colour goes with a symbol, for the photocopier."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from libre.paper.pen import Box, Pen
from libre.paper.text import INK, WHITE
from libre.paths import CONTENT
from libre.wording.catalogue import read_own_yaml


class Colour(NamedTuple):
    ink: str
    wash: str
    symbol: str


SEATS = (
    Colour("#a35400", "#ffedd2", "seat-0"),
    Colour("#4348c4", "#e7e8ff", "seat-1"),
    Colour("#1d7534", "#e0f4e2", "seat-2"),
    Colour("#b01f72", "#fde4f1", "seat-3"),
    Colour("#006d87", "#daf2f8", "seat-4"),
)
FREEDOMS = {
    "use": Colour("#a3281f", "#f9d3cb", "freedom-use"),
    "study": Colour("#7a5000", "#fdeab0", "freedom-study"),
    "share": Colour("#1a6337", "#cbe9cf", "freedom-share"),
    "improve": Colour("#1b4f95", "#cfe0f8", "freedom-improve"),
}


@cache
def _paths() -> dict[str, str]:
    return dict(read_own_yaml(CONTENT / "pictograms.yaml"))


def icon(pen: Pen, name: str, box: Box, colour: str = INK) -> None:
    filled = name.startswith("seat-")
    pen.path(_paths()[name], box, colour if filled else None, None if filled else colour)


def badge(pen: Pen, colour: Colour, box: Box) -> None:
    """A colour's symbol, in white on a disc."""
    disc = box.centred(min(box.width, box.height))
    pen.disc(disc, colour.ink)
    icon(pen, colour.symbol, disc.inset(0.18 * disc.width), WHITE)


def icon_mark(name: str, side: float, colour: str = INK) -> Callable[[Pen, Box], None]:
    """A pictogram in the margin of a paragraph."""
    return lambda pen, box: icon(pen, name, Box(box.x, box.y, side, side), colour)
