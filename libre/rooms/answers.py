"""Questions put to players, and what they answered."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from msgspec import UNSET, UnsetType

KNOWLEDGE = {1: 0.0, 2: 0.6, 3: 0.95}
"""How often a bot of each level knows an answer. Otherwise it guesses."""
AnswerKind = Literal["laid", "vote", "question", "poll", "before", "after"]
"""The first three are given in a game, the others by a whole class."""


@dataclass(frozen=True)
class Question:
    """With one square: does the card fit it? With several: which one does it fit?"""

    card: str
    squares: tuple[str, ...]
    fits: tuple[bool, ...]
    overruled: bool = False

    def fits_on(self, square: str) -> bool:
        return self.fits[self.squares.index(square)]

    def inverted_on(self, square: str) -> "Question":
        fits = tuple(fit != (s == square) for s, fit in zip(self.squares, self.fits, strict=True))
        return Question(self.card, self.squares, fits, not self.overruled)


@dataclass(frozen=True)
class Vote:
    """`seat` says that the card fits `square`, or not. No seat: several players on one screen."""

    seat: int | None
    square: str
    said: bool
    by: tuple[str, ...] | UnsetType = UNSET
    """The pupils who cast it, if the seat has changed hands since."""


@dataclass(frozen=True)
class Answer:
    """A judged opinion: a card laid, a vote, or the answer to a question."""

    kind: AnswerKind
    card: str
    square: str
    said: bool
    fits: bool
    seat: int | None = None
    pupils: tuple[str, ...] = ()
    bot: bool = False
    move: int = 0
    """The index, in the record, of the move that it belongs to."""
    step: int = 0
    overruled: bool = False

    @property
    def right(self) -> bool:
        return self.said == self.fits


def bot_vote(question: Question, seat: int, level: int, dice: Random) -> Vote:
    knows = dice.random() < KNOWLEDGE[level]
    if len(question.squares) == 1:
        return Vote(seat, question.squares[0], question.fits[0] if knows else dice.random() < 0.5)
    fitting = [square for square in question.squares if question.fits_on(square)]
    return Vote(seat, dice.choice(fitting if knows and fitting else question.squares), True)
