"""The phrases from which verdicts and labels are built."""

from collections.abc import Sequence

from libre.reasoner.facts import Duty, Licence
from libre.reasoner.findings import Question
from libre.wording import Text, listed, t, verbatim

NOTHING = verbatim("")

# What takes other terms when `same-licence` is skipped, if it is not a changed version.
_OWN_PART = {
    "share": "copy",
    "convert": "copy",
    "collect": "rest",
    "excerpt": "rest",
    "quote": "rest",
    "embed": "rest",
    "link": "code",
}
# Duties that go by another name in some domain.
_RENAMED = {
    ("credit", "data"),
    ("source", "works"),
    ("source", "data"),
    ("source", "hardware"),
    ("source", "documentation"),
}


def act_words(act: str, licence: Licence | None = None) -> Text:
    """« diffuser une version modifiée »."""
    domain = licence.domain if licence else "works"
    return t(
        f"verdict.act.{act}", thing=t(f"facts.thing.{domain}"), as_is=t(f"facts.as-is.{domain}")
    )


def _duty(form: str, duty: str, licence: Licence | None) -> Text:
    """A narrow copyleft says how far it goes, so that it never reads like a wide one."""
    if licence and (duty, licence.domain) in _RENAMED:
        return t(f"verdict.{form}.{duty}.{licence.domain}")
    words = t(f"verdict.{form}.{duty}")
    if licence and duty in ("same-licence", "source") and licence.reach in ("file", "library"):
        return t(f"verdict.scope.{duty}.{licence.reach}", words=words)
    return words


def duty_words(duty: str, licence: Licence | None = None) -> Text:
    """« citer l'auteur »."""
    return _duty("duty", duty, licence)


def without_words(duty: str, act: str, licence: Licence | None = None) -> Text:
    """« sans citer l'auteur »."""
    if duty == "same-licence" and act in _OWN_PART:
        return t(f"verdict.without.same-licence.{_OWN_PART[act]}")
    return _duty("without", duty, licence)


def circumstances(asked: Question, licence: Licence | None = None) -> list[Text]:
    found = [t("verdict.commercially")] if asked.commercial else []
    return found + [without_words(duty, asked.act, licence) for duty in asked.without]


def conditions(owed: Sequence[Duty], licence: Licence) -> Text:
    """« , mais il faut citer l'auteur »."""
    always = [duty_words(duty.name, licence) for duty in owed if duty.unless is None]
    sometimes = [duty_words(duty.name, licence) for duty in owed if duty.unless is not None]
    if sometimes:
        always.append(t("verdict.sometimes", duties=listed(sometimes)))
    return t("verdict.but", duties=listed(always)) if always else NOTHING


def causes(reasons: Sequence[Text]) -> Text:
    """« dans un but commercial, ni sans citer l'auteur », after a space."""
    words = NOTHING
    for count, reason in enumerate(reasons):
        words = t("verdict.nor" if count else "verdict.cause", before=words, cause=reason)
    return words
