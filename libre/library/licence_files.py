"""Turns a licence's file, and the families that it extends, into facts.

The files are ours, so a word outside the vocabulary is a `ValueError`, which the tests meet first.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from libre.paths import CONTENT
from libre.reasoner import vocabulary
from libre.reasoner.facts import Counting, Duty, Fact, Licence, Outlet, Right
from libre.reasoner.notes import statute
from libre.reasoner.verdicts import Answer, Reason
from libre.wording import Text, both, t, verbatim
from libre.wording.catalogue import read_own_yaml

FOLDER = CONTENT / "licences"

Data = dict[str, Any]
_ANSWERS: dict[str, Answer] = {"allows": "yes", "forbids": "no", "depends": "depends"}
_SECTIONS = ("rights", "requires", "counts", "terms", "refuses")
_HEADER = ("short", "name", "summary", "url", "text", "kind", "domain", "osi", "grant")
_FACT = ("clause", "says", "url")


def _check(names: Collection[str], known: Collection[str]) -> None:
    if strays := sorted(set(names) - set(known)):
        raise ValueError(f"not in the vocabulary: {', '.join(strays)}")


def _entry(value: str | Data) -> Data:
    """A fact may be written as its bare clause."""
    return value if isinstance(value, dict) else {"clause": value}


@cache
def _merged(name: str) -> Data:
    """A file laid over those that it extends: a fact stated again replaces the inherited one."""
    own = read_own_yaml(FOLDER / f"{name}.yaml")
    _check(own, (*_HEADER, *_ANSWERS, *_SECTIONS[1:], "extends", "outlets"))
    own["rights"] = {
        right: {**_entry(value), "answer": answer}
        for section, answer in _ANSWERS.items()
        for right, value in own.pop(section, {}).items()
    }
    merged: Data = {"outlets": [], **{section: {} for section in _SECTIONS}}
    for layer in [*(_merged(parent) for parent in own.pop("extends", [])), own]:
        for key, value in layer.items():
            if key in _SECTIONS:
                merged[key] = merged[key] | value
            else:
                merged[key] = merged[key] + value if key == "outlets" else value
    return merged


def _words(value: str | Mapping[str, str]) -> Text:
    return verbatim(value) if isinstance(value, str) else both(**value)


class _Reader:
    def __init__(self, data: Data) -> None:
        self.data = data
        self.short = _words(data["short"])
        self.kind = data.get("kind", "licence")
        self.thing = t(f"facts.thing.{data['domain']}")

    def _citation(self, clause: str | Mapping[str, str]) -> tuple[Text, Text]:
        if isinstance(clause, str) and (cited := statute(clause)):
            return cited
        numbered = isinstance(clause, str) and clause[0].isdigit()
        key = "facts.numbered" if numbered else "facts.quoted"
        link = _words(self.data.get("text", self.data["url"]))
        return t(key, short=self.short, clause=_words(clause)), link

    def fact(self, name: str, entry: Data, key: str, *options: str) -> tuple[str, Text, Reason]:
        """What all facts have. The sentence is the vocabulary's unless the file `says` its own."""
        _check(entry, (*_FACT, *options))
        source, link = self._citation(entry["clause"])
        words = _words(entry["says"]) if "says" in entry else t(key, thing=self.thing)
        link = _words(entry["url"]) if "url" in entry else link
        return name, _words(entry["clause"]), Reason(words, source, link)

    def section(self, title: str, known: Collection[str]) -> Iterator[tuple[str, Data]]:
        _check(self.data[title], known)
        stated = self.data[title]
        return ((name, _entry(stated[name])) for name in known if name in stated)

    def rights(self) -> Iterator[Right]:
        stated = dict(self.section("rights", vocabulary.RIGHTS))
        for name in vocabulary.RIGHTS:
            if name in stated:
                entry = stated[name]
            elif name in vocabulary.CORE_RIGHTS:
                entry = {**_entry(self.data["grant"]), "answer": "yes"}
            else:
                continue
            answer = entry["answer"]
            on = _words(entry["on"]) if answer == "depends" else None
            yield Right(
                *self.fact(name, entry, f"facts.{answer}.{name}", "answer", "on"), answer, on
            )

    def duties(self) -> Iterator[Duty]:
        for name, entry in self.section("requires", vocabulary.DUTIES):
            reach = entry["reach"] if name == "same-licence" else None
            _check([reach] if reach else [], vocabulary.REACHES)
            _check(entry.get("also", ()), vocabulary.PLAIN_ACTS)
            key = f"facts.requires.{name}.{reach}" if reach else f"facts.requires.{name}"
            if name == "credit" and "credit-is-notice" in self.data["terms"]:
                key = "facts.term.credit-is-notice"
            if name == "notice" and "full-text" in self.data["terms"]:
                key = "facts.term.full-text"
            yield Duty(
                *self.fact(name, entry, key, "reach", "also", "unless"),
                frozenset((*vocabulary.DUTIES[name], *entry.get("also", ()))),
                _words(entry["unless"]) if "unless" in entry else None,
                reach,
            )

    def counts(self) -> Iterator[Counting]:
        for name, entry in self.section("counts", vocabulary.ACTS):
            _check([entry["as"]], vocabulary.PLAIN_ACTS)
            _check(entry.get("spares", ()), vocabulary.DUTIES)
            fact = self.fact(name, entry, f"facts.counts.{name}.{entry['as']}", "as", "spares")
            yield Counting(*fact, entry["as"], frozenset(entry.get("spares", ())))

    def plain(self, title: str, known: Collection[str], key: str) -> dict[str, Fact]:
        return {
            name: Fact(*self.fact(name, entry, f"facts.{key}.{name}"))
            for name, entry in self.section(title, known)
        }

    def outlets(self) -> Iterator[Outlet]:
        for entry in self.data["outlets"]:
            how = entry["how"]
            _check([how], vocabulary.OUTLETS)
            fact = self.fact(how, entry, f"facts.outlet.{how}", "to", "how")
            yield from (Outlet(*fact, to, how) for to in entry["to"])


def read_licence(id: str) -> Licence:
    data = _merged(id)
    reader = _Reader(data)
    _check([reader.kind], vocabulary.KINDS)
    _check([data["domain"]], vocabulary.DOMAINS)
    _check([data["osi"]], ("yes", "no"))
    return Licence(
        id=id,
        short_words=reader.short,
        name_words=_words(data["name"]),
        summary_words=_words(data["summary"]),
        link=_words(data["url"]),
        kind=reader.kind,
        domain=data["domain"],
        osi_approved=data["osi"] == "yes",
        rights={right.name: right for right in reader.rights()},
        duties={duty.name: duty for duty in reader.duties()},
        counts={counting.name: counting for counting in reader.counts()},
        terms=reader.plain("terms", vocabulary.TERMS, "term"),
        refuses=reader.plain("refuses", vocabulary.BURDENS, "refuses"),
        outlets=tuple(outlet for outlet in reader.outlets() if outlet.to != id),
    )
