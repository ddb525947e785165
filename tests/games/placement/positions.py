"""Positions written as text, and random games."""

import json
from pathlib import Path
from random import Random

from libre.games.placement import GAME, deal
from libre.games.placement.state import ACTIONS, Piece, Setup, State, Table, is_action

LETTERS = "ABCDE"
RECORDS = [
    json.loads(line)
    for line in (Path(__file__).parents[2] / "data" / "placement.jsonl").read_text().splitlines()
]


def drawn(state):
    """`A:c1 . B:? A:c2#+B | front A:c3 | discarded B:c4`.

    Seats are letters, `?` is face down, `#` is locked, and `+B` is B's face-down action.
    """

    def word(piece):
        if piece is None:
            return "."
        guest = "" if piece.guest is None else f"+{LETTERS[piece.guest]}"
        return f"{LETTERS[piece.seat]}:{piece.card or '?'}{'#' * piece.locked}{guest}"

    parts = [" ".join(map(word, state.table.row))]
    for name, heaps in (("front", state.table.front), ("discarded", state.table.discarded)):
        if pieces := [word(piece) for heap in heaps for piece in heap]:
            parts.append(" ".join([name, *pieces]))
    return " | ".join(parts)


def position(row, *hands, misfits=None, strict=False):
    """`row` is drawn as `drawn` draws it, and each seat holds one of `hands`.

    A card fits everywhere but on the squares that `misfits` gives for it.
    """
    pieces = tuple(
        None if word == "." else Piece(LETTERS.index(word[0]), -at, word[2], word.endswith("#"))
        for at, word in enumerate(row.split(), 1)
    )
    cards = {piece.card for piece in pieces if piece} | {h for h in hands if not is_action(h)}
    squares = frozenset(range(len(pieces)))
    setup = Setup(
        tuple(f"L{square}" for square in sorted(squares)),
        {card: int(card) if card.isdigit() else 1 for card in cards},
        {card: squares - set((misfits or {}).get(card, ())) for card in cards},
        tuple((hand,) for hand in hands),
        strict,
    )
    heaps = ((),) * len(hands)
    return State(setup, 0, tuple(range(len(hands))), Table(pieces, heaps, heaps))


def move(words):
    """`A place 2`, `B keep`."""
    seat, do, *square = words.split()
    return {"seat": LETTERS.index(seat), "do": do} | ({"square": int(square[0])} if square else {})


def after(state, *moves):
    for words in moves:
        state, _ = GAME.apply(state, move(words))
    return state


def random_setup(dice, seats, strict=False):
    squares = [f"L{at}" for at in range(dice.randint(3, 8))]
    cards = {
        f"c{number}": {
            "value": dice.randint(1, 4),
            "fits": [square for square in squares if dice.random() < 0.7],
        }
        for number in range(12)
    }
    return deal(squares, cards, seats, dice, strict)


def random_game(seed):
    """A set-up, and each `(state, move, events)` of a game played at random."""
    dice = Random(seed)
    setup = random_setup(dice, dice.randint(2, 5), strict=dice.random() < 0.3)
    state, turns = GAME.start(setup), []
    while seats := GAME.to_move(state):
        played = dice.choice(GAME.legal_moves(state, dice.choice(seats)))
        following, events = GAME.apply(state, played)
        turns.append((state, played, events))
        state = following
    return setup, turns


def redealt(state, viewer, dice):
    """The set-up, with other cards in place of all those that `viewer` may not see."""
    setup, row = state.setup, [piece for piece in state.table.row if piece]
    cards = sorted(setup.values)

    def card_at(seat, depth, card):
        if depth < state.round or (depth == state.round and seat == viewer):
            return card
        if depth > state.round or seat in state.waiting:
            return dice.choice([*cards, *ACTIONS])
        if any(piece.guest == seat for piece in row):
            return dice.choice(ACTIONS)
        face_down = any(piece.seat == seat and piece.card is None for piece in row)
        return dice.choice(cards) if face_down else card

    piles = tuple(
        tuple(card_at(seat, depth, card) for depth, card in enumerate(pile))
        for seat, pile in enumerate(setup.piles)
    )
    return setup._replace(piles=piles)
