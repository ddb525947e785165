"""The legal moves that are worth a bot's thought, each with its cheapest payment."""

from collections.abc import Iterator

from libre.games.race.actions import POSSIBLE, Action, Payment, single_payments
from libre.games.race.board import NEIGHBOURS, Tile, distance, side_of
from libre.games.race.bots.outlook import card_speed
from libre.games.race.bots.paths import obstacles, steps
from libre.games.race.cards import CARDS, SLOT, lacking
from libre.games.race.ranking import routes
from libre.games.race.state import BASE, State, woken_on

_GIVEN_UP_FIRST = {"push": 0, "gain": 1, BASE: 2, "move": 3}
_TRADES = 4


def unused_kinds(state: State) -> list[str]:
    return sorted([BASE] * state.bases + [CARDS[card].kind for card in state.active])


def _cheapest_overdrive(state: State) -> Payment | None:
    unused = [*state.active, *[BASE] * state.bases]
    unused.sort(key=lambda given: _GIVEN_UP_FIRST[BASE if given == BASE else CARDS[given].kind])
    return tuple(unused[:2]) if len(unused) >= 2 else None


def _moves(state: State) -> list[Action]:
    """Along a shortest way to the goal, or onto a colour that wakes cards."""
    nearer = [
        ("move", disc, to)
        for disc, goal in routes(state, state.turn)
        for others in [obstacles(state, state.turn, disc)]
        for to in NEIGHBOURS[disc]
        if steps(to, goal, others) < steps(disc, goal, others)
    ]
    return [move for move in POSSIBLE["move"](state) if move in nearer or woken_on(state, move[2])]


def _pushes(state: State, hinders: bool) -> list[Action]:
    """Anyone out of the way, a partner forwards and, if it `hinders`, a rival back."""
    side = side_of(state.seats, state.turn)
    own = [(*route, obstacles(state, state.turn, route[0])) for route in routes(state, state.turn)]
    goals = {
        disc: (goal, seat in side)
        for seat in (range(state.seats) if hinders else side)
        for disc, goal in routes(state, seat)
    }

    def helps(pushed: Tile, to: Tile) -> bool:
        if pushed in goals:
            goal, friend = goals[pushed]
            if friend == (distance(to, goal) < distance(pushed, goal)):
                return True
        return any(
            pushed in others.tiles
            and steps(disc, goal, others.without(pushed)) < steps(disc, goal, others)
            for disc, goal, others in own
        )

    return [push for push in POSSIBLE["push"](state) if helps(*push[1:])]


def _swaps(state: State) -> list[Action]:
    """Those that bring a card within reach."""
    purse = state.purses[state.turn]
    near = [card for card in state.market if lacking(purse, card) == 1] if sum(purse) > 1 else []

    def helps(give: str, take: str) -> bool:
        after = tuple(n - (i == SLOT[give]) + (i == SLOT[take]) for i, n in enumerate(purse))
        return any(not lacking(after, card) for card in near)

    return [action for action in POSSIBLE["swap"](state) if helps(*action[1:])] if near else []


def _trades(state: State) -> list[Action]:
    """The few that change a hand the most, one way or the other."""
    trades = POSSIBLE["trade"](state)
    trades.sort(key=lambda trade: card_speed(trade[1]) - card_speed(trade[2]))
    return trades if len(trades) <= _TRADES else [*trades[: _TRADES - 1], trades[-1]]


_SHORTLISTS = POSSIBLE | {"move": _moves, "swap": _swaps, "trade": _trades}


def options(
    state: State, overdriven: tuple[str, ...], hinders: bool
) -> Iterator[tuple[Action, Payment]]:
    """Only the kinds of action in `overdriven` are ever paid with an overdrive."""
    pair = _cheapest_overdrive(state)
    for do, shortlist in _SHORTLISTS.items():
        # A card is spent before a base action, which could do all that the card does and more.
        singles = single_payments(state, do)
        if payment := singles[0] if singles else pair if do in overdriven else None:
            for action in _pushes(state, hinders) if do == "push" else shortlist(state):
                yield action, payment
