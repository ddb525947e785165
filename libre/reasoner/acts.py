"""May one do this under that licence? The findings, put into words."""

from dataclasses import replace

from libre.reasoner.facts import Licence
from libre.reasoner.findings import Findings, Question, examine, question
from libre.reasoner.notes import note, notes
from libre.reasoner.verdicts import Capitalised, Reason, Verdict
from libre.reasoner.vocabulary import GIVING, SPECIAL_ACTS
from libre.wording import Text, listed, t, verbatim

_NOTHING = verbatim("")
_ON_ADAPTING = ("rename", "advertising")
_FOR_MONEY = ("commercial", "sell-alone")


def act_words(act: str, thing: Text | None = None) -> Text:
    """« diffuser une version modifiée »."""
    return t(f"verdict.act.{act}", thing=thing or t("facts.thing.works"))


def without_words(duties: tuple[str, ...]) -> Text:
    """« sans citer l'auteur et sans mentionner la licence »."""
    return listed(t(f"verdict.without.{duty}") for duty in duties)


def circumstances(asked: Question) -> list[Text]:
    found = [t("verdict.commercially")] if asked.commercial else []
    return found + [t(f"verdict.without.{duty}") for duty in asked.without]


def can(licence: Licence, act: str, commercial: bool = False, without: object = ()) -> Verdict:
    verdict = answer(licence, question(act, commercial, without))
    return replace(verdict, notes=(*map(Reason, licence.reading), *verdict.notes))


def answer(licence: Licence, asked: Question) -> Verdict:
    found = examine(licence, asked)
    if found.answer == "yes":
        verdict = _allowed(licence, asked, found)
    elif asked.act == "quote" and "credit" not in asked.without:
        verdict = _left_to_the_law(licence, found)
    else:
        verdict = (_refused if found.answer == "no" else _open)(licence, asked, found)
    if asked.act in licence.counts:
        verdict = replace(verdict, reasons=(licence.counts[asked.act].reason, *verdict.reasons))
    return replace(
        verdict,
        reasons=tuple(dict.fromkeys(verdict.reasons)),
        notes=notes(*_law_adds(licence, asked, found)),
    )


def _sentence(key: str, licence: Licence, asked: Question, **parts: Text) -> Text:
    act = act_words(asked.act, licence.thing)
    return t(key, under=Capitalised(licence.under), act=act, **parts)


def _even(asked: Question) -> Text:
    extras = circumstances(asked)
    return t("verdict.even", extras=listed(extras)) if extras else _NOTHING


def _allowed(licence: Licence, asked: Question, found: Findings) -> Verdict:
    reasons = [fact.reason for fact in (*found.grounds, *found.owed)]
    needed = SPECIAL_ACTS[asked.act].needs if asked.act in SPECIAL_ACTS else None
    if needed and needed not in licence.rights:
        reasons.append(Reason(t(f"facts.silent.{needed}")))
    reasons += [not_owed(licence, duty, found.plain) for duty in asked.without]
    if "any-purpose" in licence.rights:
        reasons.append(licence.rights["any-purpose"].reason)
    if found.plain == "share-modified":
        reasons += [licence.terms[name].reason for name in _ON_ADAPTING if name in licence.terms]
    owed = listed(t(f"verdict.duty.{duty.name}") for duty in found.owed)
    but = t("verdict.but", duties=owed) if found.owed else _NOTHING
    if _moral_credit(asked, found) and not found.owed:
        but = t("verdict.but-moral")
    words = _sentence("verdict.yes", licence, asked, even=_even(asked), but=but)
    return Verdict("yes", words, tuple(reasons), tuple(duty.name for duty in found.owed))


def not_owed(licence: Licence, duty: str, plain: str | None = None) -> Reason:
    """Why this duty may be skipped: the text has none such, or not for this act."""
    words = t(f"verdict.duty.{duty}")
    if duty not in licence.duties:
        return Reason(t(f"facts.silent.duty.{licence.kind}", duty=words))
    fact = licence.duties[duty]
    if "share-modified" not in fact.acts:
        return fact.reason
    if plain in GIVING:
        when = "copy" if "share" in fact.acts else "adapting"
    else:
        online = licence.reach in ("network", "service") and plain != "host-modified"
        when = "public" if online else "giving"
    return fact.cite(t(f"facts.only.{when}", duty=words))


def _refused(licence: Licence, asked: Question, found: Findings) -> Verdict:
    refused = {right.name for right in found.refusals}
    causes = []
    if refused <= set(_FOR_MONEY):
        causes += [t(f"verdict.cause.{name}", thing=licence.thing) for name in _FOR_MONEY if name in refused]
        causes += [t(f"verdict.without.{duty}") for duty in found.skipped]
    cause = _NOTHING
    for count, words in enumerate(causes):
        cause = t("verdict.nor" if count else "verdict.cause", before=cause, cause=words)
    return Verdict(
        "no",
        _sentence("verdict.no", licence, asked, cause=cause),
        tuple(fact.reason for fact in found.obstacles),
        fix=_remedy(licence, asked, found),
    )


def _remedy(licence: Licence, asked: Question, found: Findings) -> Text:
    """What would make it a yes. A change of plan is offered only if the licence allows it."""
    steps = []
    if licence.rights[found.plain].answer == "no":
        unchanged = examine(licence, replace(asked, act="share"))
        if found.plain != "share-modified" or not licence.allows("share"):
            return t("verdict.remedy.ask")
        steps.append(t("verdict.remedy.unchanged", thing=licence.thing))
        found = unchanged
    steps += [t(f"verdict.remedy.{right.name}") for right in found.refusals]
    steps += [t(f"verdict.duty.{duty}") for duty in found.skipped]
    return t("verdict.remedy", steps=listed(steps))


def _open(licence: Licence, asked: Question, found: Findings) -> Verdict:
    on = listed(dict.fromkeys(condition for _, condition in found.doubts))
    extras = circumstances(asked)
    how = t("verdict.cause", before=_NOTHING, cause=listed(extras)) if extras else _NOTHING
    facts = [*found.grounds, *(fact for fact, _ in found.doubts), *found.owed]
    return Verdict(
        "depends",
        _sentence("verdict.depends", licence, asked, how=how, on=on),
        tuple(fact.reason for fact in facts),
        tuple(duty.name for duty in found.owed),
    )


def _left_to_the_law(licence: Licence, found: Findings) -> Verdict:
    """No licence can forbid a short quotation, but the law sets its own conditions."""
    facts = [*found.obstacles, *(fact for fact, _ in found.doubts)]
    reasons = (*(fact.reason for fact in facts), note("short-quotation"))
    words = t("verdict.quotation", under=Capitalised(licence.under))
    return Verdict("depends", words, reasons, ("credit",))


def _moral_credit(asked: Question, found: Findings) -> bool:
    return "credit" in asked.without and found.plain in GIVING


def _law_adds(licence: Licence, asked: Question, found: Findings) -> list[str]:
    refused = {right.name for right in found.refusals}
    allowed, cultural = found.answer == "yes", licence.domain == "works"
    public, unlicensed = found.plain in GIVING, licence.kind == "reserved"
    wanted = {
        "moral-rights": allowed
        and (_moral_credit(asked, found) or (cultural and found.plain == "share-modified")),
        "nc-depends-on-use": licence.rights["commercial"].answer == "no"
        and cultural
        and ("commercial" in refused or (allowed and public)),
        "reading-is-free": asked.act == "use" and cultural and "commercial" in refused,
        "private-copy": cultural and (unlicensed or found.plain in refused) and not public,
        "short-quotation": (unlicensed and public and asked.act != "quote")
        or (asked.act == "quote" and found.answer == "no"),
        "teaching-exception": unlicensed and public and not asked.commercial,
        "parody": cultural and asked.act == "share-modified" and asked.act in refused,
        "facts-are-free": asked.act == "produce" and not allowed,
        "linking-unsettled": asked.act == "link" and "same-licence" in found.skipped,
    }
    return [name for name, shown in wanted.items() if shown]
