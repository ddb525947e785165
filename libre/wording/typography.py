"""Typography for our own text, so that content files can be typed with a plain keyboard."""

import re

NO_BREAK = "\u00a0"
_FRENCH_SPACE = re.compile(r" (?=[?!;:»%€])|(?<=«) ")
_APOSTROPHE = re.compile(r"(?<=[\w}])'")


def typeset(text: str, language: str) -> str:
    """Curl apostrophes and, in French, keep punctuation on the line of its word."""
    text = _APOSTROPHE.sub("’", text)
    return _FRENCH_SPACE.sub(NO_BREAK, text) if language == "fr" else text
