"""Finds the licences that a text mentions, and the words around them that cast a doubt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from difflib import get_close_matches
from itertools import takewhile

from libre.library.names.words import ELEMENTS, Word, listed_under, phrases

_SILENT = ("filler", "licence", "version")
_PROSE = ("other", "negation")


@dataclass
class Mention:
    """`words[start:end]`, which name a family and perhaps a version."""

    start: int
    end: int
    anchor: Word
    elements: set[str] = field(default_factory=set)
    versions: set[str] = field(default_factory=set)
    scopes: set[str] = field(default_factory=set)
    port: str = ""

    @property
    def is_cc(self) -> bool:
        return not self.anchor.family

    @property
    def family(self) -> str:
        return self.anchor.family or "-".join(["CC", *(e for e in ELEMENTS if e in self.elements)])


def short_version(version: str) -> str:
    """`2.0` and `2` are one version."""
    while version.endswith(".0"):
        version = version[:-2]
    return version


def _runs_on(words: Sequence[Word], index: int) -> bool:
    """Whether an unknown word follows this one in the same clause."""
    following = words[index + 1 : index + 2]
    return any(w.kind in (*_PROSE, "number") and not w.after_break for w in following)


def _stands_apart(mention: Mention, words: Sequence[Word], index: int) -> bool:
    """After a whole name, « pas de modification » may only say that the work is unchanged."""
    word, before = words[index], words[index - 1]
    if mention.versions and mention.elements and not word.glued:
        return True
    if len(word.key) == 2:
        return word.after_break and _runs_on(words, index)
    return word.after_break and before.kind in ELEMENTS and len(before.key) == 2


def _absorb(mention: Mention, words: Sequence[Word], index: int) -> bool:
    """Take one more word into the name, if it belongs there."""
    word = words[index]
    is_port = mention.is_cc and mention.versions and word.key in listed_under("ports")
    if is_port and not _runs_on(words, index):
        mention.port = word.typed
    elif word.kind in ELEMENTS and mention.is_cc and word.kind not in mention.elements:
        if _stands_apart(mention, words, index):
            return False
        mention.elements.add(word.kind)
    elif word.kind == "number":
        if "." not in word.key and words[index - 1].kind != "version" and _runs_on(words, index):
            return False
        mention.versions.add(short_version(word.key))
    elif word.kind in ("later", "only"):
        mention.scopes.add(word.kind)
    else:
        return word.kind in _SILENT
    return True


def _mention_at(words: Sequence[Word], start: int) -> Mention:
    anchor = words[start]
    mention = Mention(start, start + 1, anchor, {anchor.kind} & set(ELEMENTS))
    while mention.end < len(words) and _absorb(mention, words, mention.end):
        mention.end += 1
    while words[mention.end - 1].kind == "filler":
        mention.end -= 1
    while mention.start and words[mention.start - 1].kind in _SILENT:
        mention.start -= 1
    before = words[max(mention.start - 2, 0) : mention.start]
    if [word.kind for word in before] == ["version", "number"] and not anchor.after_break:
        mention.versions.add(short_version(before[1].key))
        mention.start -= 2
    return mention


def _is_prose(mention: Mention, words: Sequence[Word]) -> bool:
    """`by` and `Attribution` are mostly plain words, and so is the French `sa`."""
    if mention.anchor.kind not in ELEMENTS or len(mention.elements) > 1:
        return False
    outside = [*words[: mention.start], *words[mention.end :]]
    if all(word.kind in _SILENT for word in outside):
        return False
    named = any(word.kind == "licence" for word in words[mention.start : mention.end])
    return mention.anchor.key != "attribution" or not (mention.versions and named)


def find(words: Sequence[Word]) -> list[Mention]:
    mentions, index = [], 0
    while index < len(words):
        if words[index].kind in ("family", "cc", *ELEMENTS):
            mention = _mention_at(words, index)
            if not _is_prose(mention, words):
                mentions.append(mention)
                index = mention.end - 1
        index += 1
    return mentions


def _clause_before(words: Sequence[Word], index: int) -> Iterator[Word]:
    while index and not words[index].after_break:
        index -= 1
        yield words[index]


def _is_misspelt_element(word: Word) -> bool:
    spellings = [key for key, (kind, _) in phrases().items() if kind in ELEMENTS[1:]]
    starts = {key[: len(word.key)] for key in spellings if len(key) > 2}
    return len(word.key) > 4 and bool(get_close_matches(word.key, starts, 1, 0.8))


def _doubts_after_cc(mention: Mention, words: Sequence[Word], word: Word) -> bool:
    """An author may follow a Creative Commons name, but a garbled element may not."""
    if word.kind == "negation" or (word.kind == "other" and _is_misspelt_element(word)):
        return True
    if word.kind == "number":
        return not mention.versions or word.glued
    if word.kind != "other" or word.key.isdigit():
        return False
    is_code = len(word.key) <= 2 and word.typed.isupper()
    if word.after_break:
        return is_code and not mention.versions
    if mention.versions:
        return word.glued or is_code or word.key in ("or", "ou")
    is_author = len(word.key) > 2 and word.typed[0].isupper() and not word.glued
    return not is_author or words[mention.end - 1].typed.islower()


def _doubts_later(mention: Mention, words: Sequence[Word], inside: set[int]) -> Iterator[Word]:
    """The rest of the sentence may take something back: « CC BY 4.0, mais pas de vente »."""
    for index, word in enumerate(words[mention.end :], mention.end):
        if re.search(r"\.\s", word.gap) or mention.family == "all-rights-reserved":
            return
        is_to_come = re.fullmatch(r"2\d{3}", word.key) and int(word.key) > date.today().year
        if is_to_come and mention.family == "public-domain":
            yield word
        if word.kind in ("negation", "only") and index not in inside:
            yield word


def _doubts_beside(mention: Mention, words: Sequence[Word]) -> Iterator[Word]:
    before = list(_clause_before(words, mention.start))
    yield from (word for word in before if word.kind == "negation")
    rest = words[mention.end :]
    after = next((word for word in rest if word.kind != "filler"), None)
    if mention.is_cc:
        if after and mention.elements and _doubts_after_cc(mention, words, after):
            yield after
        return
    if not mention.family.startswith("CC"):
        # "Modified MIT" and "BSD 3-Clause Clear" are other licences.
        yield from (word for word in before[:1] if word.kind == "other" and not word.key.isdigit())
    for word in takewhile(lambda word: not word.after_break, rest):
        if word.kind == "filler":
            continue
        is_author = mention.family.startswith("CC") and word.typed.istitle() and not word.glued
        is_stray = word.kind in (*_PROSE, "number") or (word.glued and word.kind in ELEMENTS)
        if is_stray and not (is_author or word.key[:2] in ("19", "20")):
            yield word
        break


def doubts(words: Sequence[Word], mentions: Sequence[Mention]) -> Iterator[Word]:
    """The words outside the names that could make them mean something else."""
    inside = {index for mention in mentions for index in range(mention.start, mention.end)}
    versioned = any(mention.versions for mention in mentions)
    unsaid = set(ELEMENTS[1:]).difference(*(mention.elements for mention in mentions))
    outside = [(index, word) for index, word in enumerate(words) if index not in inside]
    for index, word in outside:
        is_element = word.kind in unsaid and (len(word.key) > 2 or index > min(inside))
        is_version = word.kind == "number" and (
            "." in word.key or words[index - 1].kind == "version"
        )
        is_scope = word.kind == "later" and word.key != "+"
        if word.kind == "alarm" or is_element or is_scope or (is_version and not versioned):
            yield word
    for mention in mentions:
        yield from _doubts_beside(mention, words)
        yield from _doubts_later(mention, words, inside)
    if any(word.kind == "other" for _, word in outside) and not versioned:
        spans = [words[mention.start : mention.end] for mention in mentions]
        everyday = all(mention.anchor.key in listed_under("everyday") for mention in mentions)
        if everyday and not any(word.kind == "licence" for span in spans for word in span):
            yield next(word for _, word in outside if word.kind == "other")
