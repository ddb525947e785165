"""Paragraphs that follow each other down a box, or down the columns of a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from libre.paper.pen import Box, Pen
from libre.paper.text import SMALLEST, Style, Words, height_of, set_words, spans

Item = TypeVar("Item")


@dataclass(frozen=True)
class Block:
    words: Words
    style: Style = Style()  # noqa: RUF009 (a Style is frozen)
    before: float = 1.2
    """The space above it, except at the top of a column."""
    indent: float = 0
    mark: Callable[[Pen, Box], None] | None = None
    """Draws in the indent: a bullet, a number, a pictogram."""
    least: float = 0
    """The height that the mark needs."""
    leads: bool = False
    """A heading, which stays with the next block."""

    def scaled(self, scale: float) -> "Block":
        return replace(self, style=self.style.scaled(scale), before=self.before * scale)

    def height(self, width: float) -> float:
        return max(self.least, height_of(set_words(self.words, self.style, width - self.indent)))

    def draw(self, pen: Pen, box: Box) -> None:
        margin, words = box.cut_left(self.indent)
        if self.mark:
            self.mark(pen, margin)
        pen.write(self.words, words, self.style)


@dataclass(frozen=True)
class Placed:
    block: Block
    top: float
    height: float


Column = list[Placed]


def _chains(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    chain: list[Block] = []
    for block in blocks:
        chain.append(block)
        if not block.leads:
            yield chain
            chain = []
    if chain:
        yield chain


def break_columns(blocks: Sequence[Block], width: float, height: float) -> list[Column]:
    columns: list[Column] = [[]]
    used = 0.0
    for chain in _chains(blocks):
        heights = [block.height(width) for block in chain]
        if columns[-1] and used + sum(heights) + sum(block.before for block in chain) > height:
            columns.append([])
            used = 0
        for block, own in zip(chain, heights, strict=True):
            top = used + block.before if columns[-1] else 0
            columns[-1].append(Placed(block, top, own))
            used = top + own
    return columns


def _depth(column: Column) -> float:
    return column[-1].top + column[-1].height if column else 0


def draw_column(pen: Pen, column: Column, box: Box) -> None:
    for placed in column:
        placed.block.draw(pen, Box(box.x, box.y + placed.top, box.width, placed.height))


def depth(blocks: Sequence[Block], width: float) -> float:
    """The height of the blocks in one column."""
    return _depth(break_columns(blocks, width, float("inf"))[0])


def fill(pen: Pen, blocks: Sequence[Block], box: Box, columns: int = 1, gap: float = 7) -> None:
    """Draws the blocks inside the box, all in smaller type if need be.

    What does not fit in the smallest type is left out, after an ellipsis.
    """
    frames = box.columns(columns, gap)
    scale, smallest = 1.0, min((block.style.size for block in blocks), default=SMALLEST)
    while True:
        laid = break_columns([block.scaled(scale) for block in blocks], frames[0].width, box.height)
        if len(laid) <= columns and all(_depth(column) <= box.height for column in laid):
            break
        if smallest * (scale - 0.03) < SMALLEST:
            laid = [_clipped(column, box.height) for column in laid[:columns]]
            laid[-1][-1] = _trailing_off(laid[-1][-1])
            break
        scale -= 0.03
    for column, frame in zip(laid, frames, strict=False):
        draw_column(pen, column, frame)


def _clipped(column: Column, height: float) -> Column:
    kept = [placed for placed in column if placed.top + 3 <= height]
    return [replace(placed, height=min(placed.height, height - placed.top)) for placed in kept]


def _trailing_off(placed: Placed) -> Placed:
    return replace(placed, block=replace(placed.block, words=[*spans(placed.block.words), "…"]))


def paginate(
    items: Sequence[Item], height_of: Callable[[Item], float], room: float
) -> list[list[tuple[Item, float]]]:
    """The items with their heights, in as few pages as hold them."""
    pages: list[list[tuple[Item, float]]] = [[]]
    used = 0.0
    for item in items:
        height = height_of(item)
        if pages[-1] and used + height > room:
            pages.append([])
            used = 0
        pages[-1].append((item, height))
        used += height
    return pages
