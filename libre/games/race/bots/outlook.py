"""How a bot judges a position: by the turns that each side still needs in order to win."""

from functools import lru_cache
from math import hypot, sqrt

from libre.games.race.board import SIDES, side_of
from libre.games.race.bots import paths
from libre.games.race.cards import CARDS, Purse, lacking
from libre.games.race.market import Pile
from libre.games.race.ranking import routes
from libre.games.race.state import State

WON = 1000.0

# Speeds are in steps a turn. The figures were tuned by play.
CARD_SPEED = {"move": 0.8, "gain": 0.45, "push": 0.38}
GROWTH = 0.12
"""The speed that a seat can expect to add at each turn by going on buying."""
RESOURCE_SPEED = 0.03
USEFUL_RESOURCES = 4
PROMISE = (0.4, 0.22, 0.0)
"""The share of a market card's speed that counts already, by the resources lacking for it."""
UNSEEN_PROMISE = 0.2
"""The speed promised by a market that was just reset."""
SIEGE = 10
"""Steps added in a game that drags on: only more cards get past a rival who always pushes back."""
SCORED_AT_LIMIT = 3.0
"""The turns that a scored disc is worth when the game will end at its turn limit."""


def card_speed(card: str) -> float:
    return CARD_SPEED[CARDS[card].kind]


@lru_cache(maxsize=1024)
def _speed(hand: Pile) -> float:
    return 1 + sum(map(card_speed, hand))


@lru_cache(maxsize=1024)
def _promise(purse: Purse, market: Pile) -> float:
    """The speed that a purse is about to buy."""
    held = min(sum(purse), USEFUL_RESOURCES)
    unseen = UNSEEN_PROMISE if held >= 2 else 0.0
    best = max((card_speed(c) * PROMISE[lacking(purse, c)] for c in market), default=unseen)
    return best + RESOURCE_SPEED * held


def _steps(state: State, seat: int) -> list[float]:
    """For each disc of `seat`, nearest first."""
    return sorted(
        [
            paths.steps(disc, goal, paths.obstacles(state, seat, disc))
            for disc, goal in routes(state, seat)
        ]
    )


def _turns(state: State, seat: int, steps: float) -> float:
    """Solves steps = speed × turns + GROWTH × turns² / 2."""
    speed = _speed(state.hands[seat])
    left = None if state.turn_limit is None else state.turn_limit - state.round
    if state.round > paths.PATIENCE:
        steps += SIEGE
    # Resources are worth nothing when the end is too near for a new card to serve.
    soon = steps / speed if left is None else min(steps / speed, left)
    if soon > 1:
        speed += _promise(state.purses[seat], state.market) * (1 - 1 / soon)
    turns = (sqrt(speed * speed + 2 * GROWTH * steps) - speed) / GROWTH
    if left is None or turns <= left:
        return turns
    return left + (steps - speed * left - GROWTH * left * left / 2) / (speed + GROWTH * left)


def turns_to_win(state: State, side: tuple[int, ...]) -> float:
    steps = [_steps(state, seat) for seat in side]
    if len(side) == 1:
        turns = _turns(state, side[0], sum(steps[0]))
    else:
        # One partner scores both discs and the other only one. The worse way to share this out
        # counts a little too, so that neither partner ever stands idle.
        both = [_turns(state, seat, sum(own)) for seat, own in zip(side, steps, strict=True)]
        one = [_turns(state, seat, sum(own[:-1])) for seat, own in zip(side, steps, strict=True)]
        better, worse = sorted((hypot(both[0], one[1]), hypot(both[1], one[0])))
        turns = 0.8 * better + 0.2 * worse
    if state.turn_limit is not None and state.round + turns > state.turn_limit:
        turns -= SCORED_AT_LIMIT * sum(len(state.scored[seat]) for seat in side)
    return turns


def worth(state: State, seat: int, rivalry: float) -> float:
    """How good `state` is for `seat`. `rivalry` weighs the best rival's delay against its own."""
    side = side_of(state.seats, seat)
    if state.winners and seat in state.winners:
        return WON
    value = -turns_to_win(state, side) - (WON if state.winners else 0.0)
    if rivalry:
        rivals = (other for other in SIDES[state.seats] if other != side)
        value += rivalry * min(turns_to_win(state, other) for other in rivals)
    return value
