"""A board as a spreadsheet: a card a row, a licence a column, a tick where it fits."""

import re
from functools import lru_cache
from itertools import islice
from typing import Any

from libre.errors import Error
from libre.library.fields import read_tick
from libre.library.files.draft import Draft, Place, Trail, Unreadable
from libre.library.files.sheet import Sheet, column_name
from libre.library.files.text import excerpt, fold
from libre.library.names import read_name
from libre.wording import Text, listed, t

_IGNORED = "ignored"
_HEADINGS = {
    "text": "texte, text, carte, card, texte de la carte, texte carte, card text, question, "
    "enonce, phrase, situation, affirmation, intitule, statement",
    "explanation": "explication, explanation, justification, pourquoi, why, feedback, correction",
    "value": "valeur, value, point",
    "level": "niveau, level, difficulte, difficulty",
    "idea": "idee, idea, idee recue",
    "freedom": "liberte, freedom",
    _IGNORED: ", n, no, num, numero, number, id, index, unnamed 0, commentaire, comment, "
    "remarque, remark, note, total",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split(", ")}
# How many rows may stand above the header.
_PREAMBLE = 30
_LONGEST_HEADING = 200
# Refusing a name is slow, and the wrong file has thousands of cells that name no licence.
_MISSES_A_ROW = 4
_MISSES_A_SHEET = 20
_TOTALS = ("total", "totaux", "totals", "somme", "sum")
_TICKS = frozenset("✓✔✅")
_CROSSES = frozenset("✗✘❌")


def _role(heading: str) -> str | None:
    """What a column holds, unless it is a licence's."""
    if len(heading) > _LONGEST_HEADING:
        return None
    words = " ".join(re.findall("[a-z0-9]+", re.sub(r"(?<=.)\([^()]*\)", "", fold(heading))))
    if not words and heading != "#":
        return None
    return _ROLES.get(words) or _ROLES.get(words.removesuffix("s") or words)


@lru_cache(maxsize=256)
def _is_licence(heading: str) -> bool:
    try:
        read_name(heading)
    except Error:
        return False
    return True


def _header(sheet: Sheet) -> tuple[int, int]:
    """How much the likeliest row looks like a header (0 if none does), and that row."""
    best, patience = (0, 0), _MISSES_A_SHEET
    for row, cells in islice(sorted(sheet.rows.items()), _PREAMBLE):
        if len(cells) < 2:
            continue
        roles = [_role(heading) for heading in cells.values()]
        licences = misses = 0
        if patience > 0 or "text" in roles:
            for heading, role in zip(cells.values(), roles, strict=True):
                if role is None and 1 < len(heading) <= _LONGEST_HEADING and misses < _MISSES_A_ROW:
                    licences += (found := _is_licence(heading))
                    misses += not found
        patience -= misses
        if "text" in roles and licences:
            return 3, row
        likeness = 2 if licences > 1 and 2 * licences >= len(cells) else int("text" in roles)
        if likeness > best[0]:
            best = likeness, row
    return best


def likeness(sheet: Sheet) -> int:
    return _header(sheet)[0]


def read_grid(sheets: list[Sheet]) -> Draft:
    if not any(sheet.rows for sheet in sheets):
        raise Unreadable(t("boards.empty"))
    merits = [likeness(sheet) for sheet in sheets]
    if not (best := max(merits)):
        raise Unreadable(t("boards.no-header"), t("boards.line", line=1))
    chosen = [sheet for sheet, merit in zip(sheets, merits, strict=True) if merit == best]
    if len(chosen) > 1:
        names = listed(t("boards.quoted", text=excerpt(sheet.name)) for sheet in chosen)
        raise Unreadable(t("boards.several-sheets", names=names))
    return _Grid(chosen[0]).draft()


class _Grid:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.top = _header(sheet)[1]
        self.headings = dict(sorted(sheet.rows[self.top].items()))
        self.faults: list[tuple[Place, Text]] = []
        self.fields: dict[str, int] = {}
        self.squares: list[int] = []
        self.noes: frozenset[str] = frozenset()
        self.rows = [row for row in sorted(sheet.rows) if row > self.top]
        self.read_header()
        self.rows = [row for row in self.rows if self.is_card(sheet.rows[row])]

    def fault(self, row: int, column: int | None, cause: Text) -> None:
        self.faults.append((self.sheet.place(row, column), cause))

    def read_header(self) -> None:
        for column, heading in self.headings.items():
            role = _role(heading)
            if role is None:
                self.squares.append(column)
            elif role != _IGNORED and self.fields.setdefault(role, column) != column:
                letter = column_name(self.fields[role])
                cause = t("boards.repeated-column", name=excerpt(heading), column=letter)
                self.fault(self.top, column, cause)
        used = {column for row in self.rows for column in self.sheet.rows[row]}
        unnamed = [
            column for column in sorted(used - set(self.headings)) if not self.numbers(column)
        ]
        if "text" not in self.fields:
            first = min(unnamed + self.squares)
            if _is_licence(self.headings.get(first, "")):
                raise Unreadable(t("boards.no-header"), self.sheet.place(self.top).words)
            (unnamed if first in unnamed else self.squares).remove(first)
            self.fields["text"] = first
        for column in [column for column in self.squares if self.is_prose(column)]:
            self.squares.remove(column)
            cause = t("boards.unknown-column", name=excerpt(self.headings[column]))
            self.fault(self.top, column, cause)
        for column in unnamed:
            row = next(row for row in self.rows if column in self.sheet.rows[row])
            content = excerpt(self.sheet.rows[row][column])
            self.fault(row, column, t("boards.unnamed-column", content=content))

    def is_prose(self, column: int) -> bool:
        """Neither a licence nor ticks: one fault says more than a fault for each cell."""
        if _is_licence(self.headings[column][:_LONGEST_HEADING]):
            return False
        cells = [cell for row in self.rows if (cell := self.sheet.rows[row].get(column))]
        return 2 * sum(read_tick(cell) is None for cell in cells) > len(cells)

    def numbers(self, column: int) -> bool:
        """Whether this is a column of row numbers, to the left of the table."""
        cells = (self.sheet.rows[row].get(column, "0") for row in self.rows)
        return column < min(self.headings) and all(cell.isdigit() for cell in cells)

    def is_card(self, cells: dict[int, str]) -> bool:
        """Not a repeated header, a row of totals, nor a spare row of numbers and unticked boxes."""
        text = cells.get(self.fields["text"])
        if text is not None:
            return cells != self.headings and fold(text).rstrip(" :") not in _TOTALS
        ticked = any(read_tick(cells.get(column)) is not False for column in self.squares)
        return ticked or self.fields.get("explanation") in cells

    def card(self, row: int) -> dict[str, Any]:
        cells = self.sheet.rows[row]
        for column in self.squares:
            if (row, column) in self.sheet.merged and column in cells:
                self.fault(row, column, t("boards.merged-tick"))
        card: dict[str, Any] = {role: cells.get(column) for role, column in self.fields.items()}
        card["ticks"] = {
            self.headings[column]: None if cells.get(column) in self.noes else cells.get(column)
            for column in self.squares
        }
        return card

    def check_widths(self) -> None:
        """One row longer than the rest has an unquoted delimiter, which moved its ticks."""
        widths = self.sheet.widths
        if not widths or not self.rows:
            return
        usual = max(widths[self.top], sorted(widths[row] for row in self.rows)[len(self.rows) // 2])
        for row in self.rows:
            if widths[row] > usual and self.fields.get("explanation") in self.sheet.rows[row]:
                self.fault(row, None, t("boards.long-row", count=widths[row], usual=usual))

    def check_crosses(self) -> None:
        """Beside a tick or a nought, an x may be meant as a no. Beside a tick, a ✗ is one."""
        marks: dict[str, tuple[int, int]] = {}
        for row in self.rows:
            for column in self.squares:
                marks.setdefault(fold(self.sheet.rows[row].get(column, "")), (row, column))
        if any(mark[:1] in _TICKS for mark in marks):
            self.noes = _CROSSES
        if "x" in marks and len(marks) > 1 and ("o" in marks or all(map(read_tick, marks))):
            other = "o" if "o" in marks else next(mark for mark in marks if mark != "x")
            self.fault(*marks["x"], t("boards.cross-or-tick", other=other))

    def draft(self) -> Draft:
        self.check_widths()
        self.check_crosses()
        data = {
            "squares": [self.headings[column] for column in self.squares],
            "cards": [self.card(row) for row in self.rows],
        }
        return Draft(data, self.locate, tuple(self.faults))

    def locate(self, trail: Trail) -> Place | None:
        match trail:
            case ("squares", int(number)):
                return self.sheet.place(self.top, self.squares[number])
            case ("squares",):
                return self.sheet.place(self.top)
            case ("cards", int(number), "ticks", heading):
                columns = (each for each in self.squares if self.headings[each] == heading)
                return self.sheet.place(self.rows[number], next(columns, None))
            case ("cards", int(number), str(role), *_):
                return self.sheet.place(self.rows[number], self.fields.get(role))
            case ("cards", int(number)):
                return self.sheet.place(self.rows[number])
        return None
