"""Remixes of works named by a user, tried against the whole library."""

from collections.abc import Sequence

from libre.errors import Error
from libre.library.licences import all_licences
from libre.library.names import read_name
from libre.reasoner.facts import Licence
from libre.reasoner.remix import Remix, remix
from libre.wording import t

FEWEST_WORKS, MOST_WORKS = 2, 6


def check_count(count: int, fewest: int = FEWEST_WORKS) -> None:
    if not fewest <= count <= MOST_WORKS:
        raise Error(t("remix.count", count=count, fewest=FEWEST_WORKS, most=MOST_WORKS))


def remix_named(
    names: Sequence[str | Licence], under: str | Licence | None = None, separate: bool = False
) -> Remix:
    check_count(len(names))
    if not isinstance(separate, bool):
        raise Error(t("remix.not-a-flag"))
    target = None if under is None else read_name(under)
    return remix([read_name(name) for name in names], all_licences(), target, separate)
