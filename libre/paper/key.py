"""The referee's answer key: a grid of verdicts, then each different reason once.

A square has a letter, and its reasons are numbered: a cell of the grid says `C4`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from libre.library.boards import Board
from libre.library.cards import Card, judge
from libre.paper.cards import Deck
from libre.paper.flow import Block, Column, break_columns, depth, draw_column, fill, paginate
from libre.paper.pages import HEADING, Page, body, heading
from libre.paper.pen import MIDDLE, Box, Pen
from libre.paper.symbols import icon
from libre.paper.text import GOOD, INK, RULE, SOFT, WASH, WHITE, Style, Words, faint, strong
from libre.reasoner.notes import note
from libre.wording import Text, t

_NOTES = "N"
_HEAD = 13
_CELL = 12
_COLUMNS, _GAP = 3, 4
_ROOM = body().cut_top(HEADING)[1]
_TEXT = Style(8)
_REASON = Style(7.5)


class _Reasons:
    """Sentences with their clauses, numbered under each letter as they are first met."""

    def __init__(self) -> None:
        self._lists: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)

    def label(self, letter: str, sentence: str, clauses: Sequence[str | None]) -> str:
        known = self._lists[letter]
        cited = " · ".join(dict.fromkeys(filter(None, clauses)))
        return known.setdefault((sentence, cited), f"{letter}{len(known) + 1}")

    def blocks(self, letter: str, title: Text | str) -> Iterator[Block]:
        if self._lists[letter]:
            yield Block(f"{letter} · {title}", Style(10, bold=True), 3, leads=True)
        for (sentence, cited), label in self._lists[letter].items():
            yield Block([strong(label), sentence, faint(cited)], _REASON, 1)


@dataclass(frozen=True)
class _Row:
    number: int
    blocks: list[Block]
    cells: list[tuple[bool, str]]
    """For each square, whether the card fits, and the label of the reason."""


def _row(number: int, card: Card, board: Board, reasons: _Reasons) -> _Row:
    cells = []
    for letter, square in zip(ascii_uppercase, board.squares, strict=False):
        verdict = judge(card, square)
        clauses = [reason.clause for reason in verdict.reasons]
        label = reasons.label(letter, verdict.headline, clauses) if card.claims else ""
        cells.append((verdict.answer == "yes", label))
    remarks: list[Text | str] = [] if card.claims else [t("paper.by-teacher")]
    if card.explanation:
        remarks.append(card.explanation)
    if labels := [reasons.label(_NOTES, n.text, [n.clause]) for n in map(note, card.notes)]:
        remarks.append(t("paper.see", labels=", ".join(labels)))
    blocks = [Block(card.words, _TEXT)]
    if remarks:
        blocks.append(Block(remarks, Style(7, colour=SOFT), 0.3))
    return _Row(number, blocks, cells)


def _parts(line: Box, squares: int) -> tuple[Box, Box, list[Box]]:
    """Where a line of the grid has its number, its words and its cells."""
    left, cells = line.cut_right(min(104, max(_CELL * squares, 40)), 1.5)
    return *left.cut_left(9), cells.columns(squares)


def key_pages(board: Board, deck: Deck) -> list[Page]:
    reasons = _Reasons()
    rows = [_row(number, card, board, reasons) for number, card in deck.items()]
    width = _parts(_ROOM, len(board.squares))[1].width
    grids = paginate(
        rows, lambda row: max(6.4, depth(row.blocks, width)) + 1.8, _ROOM.height - _HEAD
    )
    blocks = [
        block
        for letter, square in zip(ascii_uppercase, board.squares, strict=False)
        for block in reasons.blocks(letter, square.short)
    ]
    blocks += reasons.blocks(_NOTES, t("kit.law"))
    columns = break_columns(blocks, _ROOM.columns(_COLUMNS, _GAP)[0].width, _ROOM.height)
    drawings = [partial(_grid, board, grid) for grid in grids] + [
        partial(_reasons, board, columns[start : start + _COLUMNS])
        for start in range(0, len(columns) if blocks else 0, _COLUMNS)
    ]
    return [Page(t("print.part-key"), draw) for draw in drawings]


def _title(name: str, board: Board) -> Words:
    return [t(f"paper.{name}"), faint(board.title)]


def _grid(board: Board, rows: Sequence[tuple[_Row, float]], pen: Pen) -> None:
    labelled = any(label for row, _ in rows for _, label in row.cells)
    hint = [t("paper.key-hint"), t("paper.key-labels") if labelled else ""]
    head, room = heading(pen, _title("key-title", board), hint).cut_top(_HEAD)
    _, _, names = _parts(head, len(board.squares))
    for letter, square, box in zip(ascii_uppercase, board.squares, names, strict=False):
        pen.rectangle(box, WASH, RULE, weight=0.15)
        top, name = box.inset(0.4).cut_top(3.8)
        pen.write(letter, top, Style(8.5, True, SOFT, "centre"))
        pen.write(square.short, name, Style(6.5, True, align="centre"), MIDDLE, least=5)
    pen.underline(head)
    for row, height in rows:
        line, room = room.cut_top(height)
        number, words, cells = _parts(line, len(board.squares))
        pen.write(str(row.number), number.cut_top(0.7)[1].cut_top(4)[0], Style(9, bold=True))
        fill(pen, row.blocks, words.cut_top(0.9)[1])
        pen.underline(line)
        for (fits, label), box in zip(row.cells, cells, strict=True):
            _cell(pen, fits, label, box)


def _cell(pen: Pen, fits: bool, label: str, box: Box) -> None:
    pen.rectangle(box, "#e2f4e7" if fits else None, RULE, weight=0.15)
    mark, words = box.centred(box.width, 7 if label else 4).cut_top(4, 0.1)
    if fits:
        pen.disc(mark.centred(4), GOOD)
    icon(pen, "yes" if fits else "no", mark.centred(3.4), WHITE if fits else SOFT)
    if label:
        pen.write(label, words, Style(6.5, colour=INK, align="centre"))


def _reasons(board: Board, columns: Sequence[Column], pen: Pen) -> None:
    room = heading(pen, _title("reasons-title", board), t("paper.reasons-hint"))
    for column, box in zip(columns, room.columns(_COLUMNS, _GAP), strict=False):
        draw_column(pen, column, box)
