"""Licences, and questions to the referee."""

from collections.abc import Iterable

from libre.library.licences import all_licences
from libre.library.listing import Listing
from libre.library.names import read_name
from libre.reasoner import acts
from libre.reasoner.facts import Licence
from libre.reasoner.verdicts import Verdict


def licence(name: str | Licence) -> Licence:
    """The licence that an SPDX id, a name in French or English, or an address stands for."""
    return read_name(name)


def licences() -> tuple[Licence, ...]:
    """Every licence of the library, in the order of their ids."""
    return Listing(all_licences())


def can(
    licence: str | Licence, act: str, commercial: bool = False, without: str | Iterable[str] = ()
) -> Verdict:
    """May one do `act` under this licence, meeting every duty but those in `without`?"""
    return acts.can(read_name(licence), act, commercial, without)
