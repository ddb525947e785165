"""The legal moves that are worth a bot's thought, each with its cheapest payment."""

from collections.abc import Iterator

from libre.games.race.actions import POSSIBLE, Action, Payment, single_payments
from libre.games.race.board import NEIGHBOURS, side_of
from libre.games.race.bots.outlook import ahead, card_speed, is_blocked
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
    """Towards the goal, round an obstacle, or onto a colour that wakes cards."""
    possible = POSSIBLE["move"](state)
    forward = [
        ("move", disc, tile)
        for disc, goal in routes(state, state.turn)
        for tile in ahead(disc, goal)
    ]
    free = {action[1] for action in possible if action in forward}
    return [a for a in possible if a in forward or a[1] not in free or woken_on(state, a[2])]


def _pushes(state: State, hinders: bool) -> list[Action]:
    """Anyone out of a blocked disc's way, a partner forwards and, if it `hinders`, a rival back."""
    side = side_of(state.seats, state.turn)
    ways = [ahead(*route) for route in routes(state, state.turn) if is_blocked(state, *route)]
    wanted = {tile: frozenset(NEIGHBOURS[tile]) for way in ways for tile in way}
    for seat in range(state.seats) if hinders else side:
        for disc, goal in routes(state, seat):
            way = ahead(disc, goal)
            wanted.setdefault(disc, way if seat in side else frozenset(NEIGHBOURS[disc]) - way)
    return [push for push in POSSIBLE["push"](state) if push[2] in wanted.get(push[1], ())]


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
