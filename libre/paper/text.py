"""Words, their styles, and how they are made to fit. Sizes are in points, lengths in mm."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Paragraph

from libre.paper.fonts import main_font, markup
from libre.wording import Text

INK, SOFT, RULE, WASH, WHITE = "#1d2433", "#555d6e", "#aab0bc", "#f1f2f5", "#ffffff"
GOOD, BAD = "#1f7040", "#b8322a"
SMALLEST = 5.5
LEADING = 1.22
_ALIGNMENTS: dict[str, Literal[0, 1, 2]] = {"left": 0, "centre": 1, "right": 2}


@dataclass(frozen=True)
class Style:
    size: float = 9
    bold: bool = False
    colour: str = INK
    align: Literal["left", "centre", "right"] = "left"

    def scaled(self, scale: float) -> "Style":
        return replace(self, size=self.size * scale)


@dataclass(frozen=True)
class Span:
    """Part of a paragraph that stands out, or stands back."""

    words: Text | str
    bold: bool = False
    colour: str | None = None


Part = Text | str | Span
Words = Text | str | Sequence[Part]
"""The parts of a sequence are printed with a space between them."""


def strong(words: Text | str, colour: str | None = None) -> Span:
    return Span(words, True, colour)


def faint(words: Text | str) -> Span:
    return Span(words, colour=SOFT)


def spans(words: Words) -> list[Span]:
    parts = [words] if isinstance(words, Text | str) else words
    return [part if isinstance(part, Span) else Span(part) for part in parts]


def set_words(words: Words, style: Style, width: float) -> Paragraph:
    """A paragraph broken into lines. A word longer than the line is broken too."""
    worded = tuple(replace(span, words=str(span.words)) for span in spans(words))
    return _paragraph(worded, style, round(width, 6))


@lru_cache(maxsize=2048)
def _paragraph(parts: tuple[Span, ...], style: Style, width: float) -> Paragraph:
    runs = (
        f'<font color="{span.colour or style.colour}">'
        f"{markup(str(span.words), span.bold or style.bold)}</font>"
        for span in parts
    )
    paragraph = Paragraph(
        " ".join(runs),
        ParagraphStyle(
            "words",
            fontName=main_font(style.bold),
            fontSize=style.size,
            leading=style.size * LEADING,
            textColor=HexColor(style.colour),
            alignment=_ALIGNMENTS[style.align],
            splitLongWords=1,
            spaceShrinkage=0,
        ),
    )
    paragraph.wrap(width * mm, 0)
    return paragraph


def height_of(paragraph: Paragraph) -> float:
    return float(paragraph.height / mm)


def fit_words(words: Words, style: Style, width: float, height: float, least: float) -> Paragraph:
    """Smaller type until the words fit whole. At the size `least`, an ellipsis ends them."""
    while True:
        paragraph = set_words(words, style, width)
        fits = height_of(paragraph) <= height
        if style.size <= least or (fits and not _breaks_a_word(words, style, width)):
            return paragraph if fits else _cut(spans(words), style, width, height)
        style = replace(style, size=max(least, style.size - max(0.5, style.size / 16)))


def _breaks_a_word(words: Words, style: Style, width: float) -> bool:
    """Whether a word that smaller type could keep whole is too wide. Addresses may break."""
    texts = (word for span in spans(words) for word in str(span.words).split(" "))
    longest = max((word for word in texts if len(word) <= 24), key=len, default="")
    return height_of(set_words(longest, style, width)) * mm > 1.5 * style.size * LEADING


def _cut(parts: list[Span], style: Style, width: float, height: float) -> Paragraph:
    def first(length: int) -> Paragraph:
        kept = []
        for part in parts:
            text = str(part.words)
            if len(text) >= length:
                kept.append(replace(part, words=text[:length].rstrip() + "…"))
                break
            kept.append(part)
            length -= len(text)
        return set_words(kept, style, width)

    low, high = 0, sum(len(str(part.words)) for part in parts)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if height_of(first(middle)) <= height else (low, middle)
    return first(low)
