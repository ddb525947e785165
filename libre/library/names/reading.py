"""From the licences that a text mentions to one licence of the library, or a refusal."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from libre.errors import Error, UnknownLicence
from libre.library.licences import all_ids, all_licences, by_id
from libre.library.names.mentions import Mention, doubts, find, short_version
from libre.library.names.words import Word, cut, lexicon, listed_under, phrases, squash
from libre.reasoner.facts import Licence
from libre.wording import LANGUAGES, listed, t

NAME_LIMIT = 2000
_QUOTED = 80
_NAMED_CANDIDATES = 6
_LATEST_CC = "4"
_RESERVED = "all-rights-reserved"
_LICENCE = re.compile("licen[cs]e")
_ID = re.compile(r"(.+?)(?:-(\d+(?:\.\d+)+))?(?:-(only|or-later))?")


def read_name(name: str | Licence) -> Licence:
    """The licence that an id, a name, an address or a credit line means."""
    if isinstance(name, Licence):
        return name
    if not isinstance(name, str):
        raise Error(t("licence-names.not-text"))
    if len(name) > NAME_LIMIT:
        raise UnknownLicence(t("licence-names.too-long", limit=NAME_LIMIT))
    return by_id(name) if name in all_ids() else _read(name.strip())


@lru_cache(maxsize=512)
def _read(name: str) -> Licence:
    if not name:
        raise UnknownLicence(t("licence-names.empty"))
    if found := _whole_names().get(squash(name)):
        return by_id(found)
    try:
        return _understand(name)
    except UnknownLicence:
        # Last, because it reads every file of the library.
        if found := _printed_names().get(squash(name)):
            return by_id(found)
        raise


@cache
def _whole_names() -> dict[str, str]:
    known = {squash(n): found for found, names in lexicon()["alone"].items() for n in names}
    return known | {squash(found): found for found in all_ids()}


@cache
def _printed_names() -> dict[str, str]:
    """The names and addresses in the licences' own files, where they point to one licence."""
    owners: dict[str, set[str]] = {}
    for licence in all_licences():
        for words in (licence.short_words, licence.name_words, licence.link):
            for code in LANGUAGES if words else ():
                owners.setdefault(squash(words.render(code)), set()).add(licence.id)
    return {key: min(ids) for key, ids in owners.items() if key and len(ids) == 1}


@cache
def _parts(found: str) -> tuple[str, str, str]:
    """An id's family, version and scope (`only`, `or-later` or nothing)."""
    parts = _ID.fullmatch(found)
    family, version, scope = parts.groups("") if parts else (found, "", "")
    return family, short_version(version or lexicon()["unwritten-versions"].get(family, "")), scope


def _members(family: str) -> list[str]:
    """The ids of a family, the latest first; failing that, those of the families within it."""
    ids = [found for found in all_ids() if _parts(found)[0] == family]
    ids = ids or [found for found in all_ids() if found.startswith(family)]
    return sorted(ids, key=lambda found: _parts(found)[1], reverse=True)


def _kin(mention: Mention) -> list[str]:
    """What a mention might mean, whatever is wrong with it."""
    if mention.is_cc and (ids := _members(mention.family)) and "BY" in mention.elements:
        return ids
    if mention.is_cc:
        ids = [found for found in _members("CC") if mention.elements <= set(found.split("-"))]
        return ids or _members("CC")
    variants = [found for found in all_ids() if found.startswith(f"{mention.family}-")]
    return _members(mention.family) + variants


def _refusal(key: str, name: str, ids: Iterable[str], **more: str) -> UnknownLicence:
    shown = " ".join(name.split())
    shown = shown if len(shown) <= _QUOTED else f"{shown[:_QUOTED]}…"
    words, candidates = t(key, name=shown, **more), list(dict.fromkeys(ids))
    names = [by_id(found).short_words for found in candidates[:_NAMED_CANDIDATES]]
    if len(candidates) > _NAMED_CANDIDATES:
        words = t("licence-names.more-candidates", refusal=words, names=listed(names, "or"))
    elif candidates:
        words = t("licence-names.candidates", refusal=words, names=listed(names, "or"))
    return UnknownLicence(words, candidates)


def _suggestions(name: str) -> list[str]:
    """One letter separates two licences, so a near match is never more than a suggestion."""
    near = {key: [found] for key, found in _printed_names().items() if len(key) > 1}
    near |= {squash(found): [found] for found in all_ids()}
    near |= {key: _members(family) for key, (_, family) in phrases().items() if family}
    # The word "licence" alone would make any two names look alike.
    near = {_LICENCE.sub("", key): ids for key, ids in near.items()}
    keys = get_close_matches(_LICENCE.sub("", squash(name)[:_QUOTED]), near, 3, 0.72)
    return [found for key in keys for found in near[key]]


def _decisive(mentions: Sequence[Mention], words: Sequence[Word]) -> list[Mention]:
    """Drop what is only said around a name: "All rights reserved" in an MIT notice, say."""
    families = {mention.family for mention in mentions}
    # « Images tous droits réservés » has a subject, so it is no mere formula.
    formula = all(words[m.start].after_break for m in mentions if m.family == _RESERVED)
    is_cc = any(mention.is_cc for mention in mentions)
    if formula and families - {_RESERVED, "public-domain", "CC"} and not is_cc:
        families.discard(_RESERVED)
    if families & set(lexicon()["dedications"]):
        families.discard("public-domain")
    if any(family.startswith("CC") for family in families - {"CC"}):
        families.discard("CC")
    return [mention for mention in mentions if mention.family in families]


def _understand(name: str) -> Licence:
    words = cut(name)
    mentions = find(words)
    decisive = _decisive(mentions, words)
    kin = [found for mention in decisive for found in _kin(mention)]
    if not mentions:
        if any(word.kind == "royalty-free" for word in words):
            raise _refusal("licence-names.royalty-free", name, ())
        if any(word.key in listed_under("owned") for word in words):
            raise _refusal("licence-names.owned", name, [_RESERVED])
        raise _refusal("licence-names.unknown", name, _suggestions(name))
    versions = {version for mention in mentions for version in mention.versions}
    scopes = {scope for mention in mentions for scope in mention.scopes}
    if max(len({mention.family for mention in decisive}), len(versions), len(scopes)) > 1:
        raise _refusal("licence-names.several", name, kin)
    if doubt := next(doubts(words, mentions), None):
        raise _refusal("licence-names.doubt", name, kin, words=doubt.typed[:_QUOTED])
    licence = _choose(name, decisive[0], min(versions, default=""), "later" in scopes)
    port = max(mention.port for mention in decisive)
    if port and versions != {_LATEST_CC}:
        shown = port.upper() if len(port) == 2 else port
        return licence.noted(t("licence-names.ported", port=shown, licence=licence.short_words))
    french = lexicon()["french-port"]
    if french["version"] in versions and any(w.key == squash(french["word"]) for w in words):
        return licence.noted(t("licence-names.maybe-ported", licence=licence.short_words))
    return licence


def _choose(name: str, mention: Mention, version: str, later: bool) -> Licence:
    members = [found for found in all_ids() if _parts(found)[0] == mention.family]
    if not members:
        kin = _kin(mention)
        same_version = [found for found in kin if _parts(found)[1] == version]
        raise _refusal(
            "licence-names.vague" if kin else "licence-names.unknown", name, same_version or kin
        )
    assumed = mention.is_cc and not version
    if assumed:
        version = _LATEST_CC
    elif not version:
        if members != [mention.family] and mention.family not in lexicon()["one-version"]:
            raise _refusal("licence-names.vague", name, _kin(mention))
        version = _parts(members[0])[1]
    for found in members:
        _, its_version, scope = _parts(found)
        if its_version == version and later == (scope == "or-later"):
            licence = by_id(found)
            note = t("licence-names.assumed", licence=licence.short_words)
            return licence.noted(note) if assumed else licence
    raise _refusal("licence-names.version", name, _members(mention.family))
