"""Questions put to the whole class, at the teacher's pace. All pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from libre.library.boards import Board
from libre.library.cards import Card
from libre.rooms.answers import Answer, Question
from libre.rooms.dealing import material_of
from libre.rooms.material import Material

CHECK_LENGTH = 5
Kind = Literal["poll", "before", "after"]
Phase = Literal["vote", "spread", "verdict", "done"]


@dataclass(frozen=True)
class Ballot:
    """The answer of a pupil, or of `hands` raised hands."""

    question: int
    said: bool
    pupil: str | None = None
    hands: int = 1


@dataclass(frozen=True)
class Poll:
    """Each question asks whether a card fits one square."""

    kind: Kind
    material: Material
    questions: tuple[Question, ...]
    index: int = 0
    phase: Phase = "vote"
    ballots: tuple[Ballot, ...] = ()

    @property
    def question(self) -> Question:
        return self.questions[self.index]

    @property
    def present_ballots(self) -> list[Ballot]:
        return [ballot for ballot in self.ballots if ballot.question == self.index]

    def ballot_of(self, pupil: str) -> Ballot | None:
        return next((b for b in self.present_ballots if b.pupil == pupil), None)

    def answers(self) -> list[Answer]:
        """Those of the questions that have been played to their end."""
        return [
            answer
            for ballot in self.ballots
            if ballot.question < self.index or self.phase in ("verdict", "done")
            for answer in [self._answer(ballot)] * ballot.hands
        ]

    def _answer(self, ballot: Ballot) -> Answer:
        question = self.questions[ballot.question]
        return Answer(
            self.kind,
            question.card,
            question.squares[0],
            ballot.said,
            question.fits[0],
            pupils=(ballot.pupil,) if ballot.pupil else (),
            move=ballot.question,
            overruled=question.overruled,
        )


def question_on(board: Board, card: Card, square: str) -> Question:
    return Question(card.id, (square,), (square in board.fits(card),))


def poll_of(kind: Kind, board: Board, asked: Sequence[tuple[Card, str]]) -> Poll:
    questions = tuple(question_on(board, card, square) for card, square in asked)
    return Poll(kind, material_of(board, (card for card, _ in asked)), questions)


def drawn_poll(kind: Kind, board: Board, count: int, level: int | None, dice: Random) -> Poll:
    """Cards on as many different ideas as possible, with about as many yeses as noes."""
    cards = [card for card in board.cards if level is None or card.level <= level]
    cards = cards or list(board.cards)
    dice.shuffle(cards)
    firsts = {card.idea or card.id: card for card in reversed(cards)}
    chosen = list(dict.fromkeys([*firsts.values(), *cards]))[:count]
    yes_first = dice.randrange(2)
    asked = []
    for number, card in enumerate(chosen):
        fitting = board.fits(card)
        others = [square.id for square in board.squares if square.id not in fitting]
        squares = others if others and number % 2 == yes_first else fitting
        asked.append((card, dice.choice(squares)))
    dice.shuffle(asked)
    return poll_of(kind, board, asked)


def repeated(before: Poll) -> Poll:
    """The check after a lesson asks what the check before it asked."""
    return Poll("after", before.material, before.questions)


def voted(poll: Poll, pupil: str, said: bool) -> Poll:
    return replace(poll, ballots=(*poll.ballots, Ballot(poll.index, said, pupil)))


def with_hands(poll: Poll, yes: int, no: int) -> Poll:
    kept = [b for b in poll.ballots if b.pupil or b.question != poll.index]
    hands = [Ballot(poll.index, said, None, n) for said, n in ((True, yes), (False, no)) if n]
    return replace(poll, ballots=(*kept, *hands))


def advanced(poll: Poll) -> Poll:
    """The check before a lesson shows no verdict, or the check after it would test memory."""
    if poll.phase == "vote":
        return replace(poll, phase="spread")
    if poll.phase == "spread" and poll.kind != "before":
        return replace(poll, phase="verdict")
    if poll.index + 1 == len(poll.questions):
        return replace(poll, phase="done")
    return replace(poll, index=poll.index + 1, phase="vote")


def stopped(poll: Poll) -> Poll:
    """A question that was cut short before its verdict does not count."""
    seen = ("verdict", "done", "spread") if poll.kind == "before" else ("verdict", "done")
    kept = [b for b in poll.ballots if b.question < poll.index or poll.phase in seen]
    return replace(poll, phase="done", ballots=tuple(kept))


def with_question(poll: Poll, index: int, question: Question) -> Poll:
    return replace(
        poll, questions=(*poll.questions[:index], question, *poll.questions[index + 1 :])
    )
