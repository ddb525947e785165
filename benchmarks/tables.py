"""Reads the authorities' tables and the outside cases, which are not in the repository."""

import csv
import json
from pathlib import Path
from typing import Any, NamedTuple


class Cell(NamedTuple):
    name: str
    theirs: str
    ours: str


def rows(shared: Path, name: str) -> list[dict[str, str]]:
    with (shared / "reference" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def cases(shared: Path, name: str) -> Any:
    return json.loads((shared / "cases" / name).read_text(encoding="utf-8"))
