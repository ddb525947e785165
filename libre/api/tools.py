"""The referee's pages, as widgets."""

from collections.abc import Iterable

from libre.desk import compare as comparison
from libre.library import mixing
from libre.library.names import read_name
from libre.reasoner.facts import Licence
from libre.widgets.host import Page


def _ids(licences: Iterable[str | Licence]) -> list[str]:
    return [read_name(licence).id for licence in licences]


def referee(licence: str | Licence | None = None) -> Page:
    """Ask the referee about any act, starting with this licence."""
    options = {} if licence is None else {"licence": read_name(licence).id}
    return Page("tools/referee.js", "referee", options)


def workshop(*licences: str | Licence) -> Page:
    """The remix workshop and its puzzles, with two to six works under these licences if given."""
    if licences:
        mixing.check_count(len(licences))
    return Page("remix/workshop.js", "workshop", {"licences": _ids(licences)})


def chooser() -> Page:
    """A few questions that lead to the licences that fit your work."""
    return Page("tools/chooser.js", "chooser")


def compare(*licences: str | Licence) -> Page:
    """Licences side by side, starting with these two to four if given."""
    if licences:
        comparison.check_count(len(licences))
    return Page("tools/compare.js", "compare", {"licences": _ids(licences)})


def credit_maker() -> Page:
    """A form that writes the credit line for a work."""
    return Page("remix/credit.js", "creditMaker")
