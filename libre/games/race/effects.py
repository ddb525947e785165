"""What a legal move does. Each function adds what happened to `events`."""

from collections.abc import Callable
from typing import TypeVar

from libre.games.race.actions import BASE_KIND, Action, Payment
from libre.games.race.board import TARGET, Tile, partner_of, side_of
from libre.games.race.cards import CARDS, SLOT
from libre.games.race.market import Pile, refilled, relaid, settled
from libre.games.race.ranking import leaders
from libre.games.race.state import BASE, BASE_ACTIONS, Event, State, open_goals, owner_at, woken_on

T = TypeVar("T")


def _put(row: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(row)
    changed[index] = value
    return tuple(changed)


def _without(row: tuple[T, ...], value: T) -> tuple[T, ...]:
    index = row.index(value)
    return row[:index] + row[index + 1 :]


def spend(state: State, do: str, payment: Payment, events: list[Event]) -> State:
    if payment == (BASE,):
        return state._replace(bases=state.bases - 1, played=(*state.played, BASE_KIND[do]))
    if len(payment) == 2:
        events.append(Event("overdrive", "C4", state.turn, {"pay": list(payment)}))
    bases, active, used = state.bases, state.active, state.used
    for given in payment:
        if given == BASE:
            bases -= 1
        else:
            active, used = _without(active, given), (*used, given)
    return state._replace(bases=bases, active=active, used=used)


def end_turn(state: State, events: list[Event]) -> State:
    seat = (state.turn + 1) % state.seats
    while not state.discs[seat]:
        seat = (seat + 1) % state.seats
    number = state.round + (seat <= state.turn)
    if state.turn_limit is not None and number > state.turn_limit:
        winners = leaders(state)
        events.append(Event("limit", "L1", state.turn, {"winners": list(winners)}))
        return state._replace(bases=0, active=(), used=(), winners=winners)
    events.append(Event("turn", "S6", seat, {"round": number}))
    return state._replace(
        turn=seat, round=number, bases=BASE_ACTIONS, played=(), active=(), used=()
    )


def _shifted(state: State, seat: int, origin: Tile, to: Tile) -> tuple[tuple[Tile, ...], ...]:
    return _put(state.discs, seat, tuple(sorted((*_without(state.discs[seat], origin), to))))


def _score(state: State, events: list[Event], origin: Tile, corner: Tile) -> State:
    seat = state.turn
    state = state._replace(
        discs=_put(state.discs, seat, _without(state.discs[seat], origin)),
        scored=_put(state.scored, seat, (*state.scored[seat], corner)),
    )
    events.append(Event("scored", "S5", seat, {"at": list(corner)}))
    side = side_of(state.seats, seat)
    if sum(len(state.scored[member]) for member in side) >= TARGET[state.seats]:
        events.append(Event("won", "S5", seat, {"winners": list(side)}))
        return state._replace(winners=side)
    if state.discs[seat]:
        return state
    events.append(Event("out", "S6", seat, {}))
    return end_turn(state, events)


def _move(state: State, events: list[Event], origin: Tile, to: Tile) -> State:
    seat = state.turn
    events.append(Event("moved", "B1", seat, {"from": list(origin), "to": list(to)}))
    if to in open_goals(state, seat):
        return _score(state, events, origin, to)
    if woken := woken_on(state, to):
        events.append(Event("woke", "C1", seat, {"cards": list(woken)}))
    return state._replace(discs=_shifted(state, seat, origin, to), active=state.active + woken)


def _push(state: State, events: list[Event], origin: Tile, to: Tile) -> State:
    owner = owner_at(state, origin)
    assert owner is not None
    details = {"from": list(origin), "to": list(to), "owner": owner}
    events.append(Event("pushed", "C3", state.turn, details))
    return state._replace(discs=_shifted(state, owner, origin, to))


def _exchange(state: State, give: tuple[str, ...], take: tuple[str, ...]) -> State:
    """Resources pass between the seat to move and the reserve."""
    purse, reserve = list(state.purses[state.turn]), list(state.reserve)
    for colours, change in ((give, -1), (take, 1)):
        for colour in colours:
            purse[SLOT[colour]] += change
            reserve[SLOT[colour]] -= change
    purses = _put(state.purses, state.turn, tuple(purse))
    return state._replace(purses=purses, reserve=tuple(reserve))


def _gain(state: State, events: list[Event], colour: str) -> State:
    events.append(Event("gained", "B2", state.turn, {"colour": colour}))
    return _exchange(state, (), (colour,))


def _swap(state: State, events: list[Event], give: str, take: str) -> State:
    events.append(Event("swapped", "B4", state.turn, {"give": give, "take": take}))
    return _exchange(state, (give,), (take,))


def _lay(state: State, events: list[Event], market: Pile, deck: Pile) -> State:
    market, deck, times = settled(market, deck)
    if times:
        events.append(Event("free-reset", "B6", state.turn, {"times": times}))
    return state._replace(market=market, deck=deck)


def _buy(state: State, events: list[Event], card: str) -> State:
    seat = state.turn
    events.append(Event("bought", "B3", seat, {"card": card}))
    state = _exchange(state, CARDS[card].cost, ())
    state = state._replace(hands=_put(state.hands, seat, (*state.hands[seat], card)))
    return _lay(state, events, *refilled(state.market, state.deck, card))


def _reset(state: State, events: list[Event]) -> State:
    events.append(Event("reset", "B5", state.turn, {}))
    return _lay(state, events, *relaid(state.market, state.deck))


def _trade(state: State, events: list[Event], give: str, take: str) -> State:
    seat, partner = state.turn, partner_of(state.turn)
    events.append(Event("traded", "B4", seat, {"give": give, "take": take, "partner": partner}))
    hands = _put(state.hands, seat, (*_without(state.hands[seat], give), take))
    return state._replace(
        hands=_put(hands, partner, (*_without(hands[partner], take), give)),
        active=tuple(card for card in state.active if card != give),
        used=tuple(card for card in state.used if card != give),
    )


_EFFECTS: dict[str, Callable[..., State]] = {
    "move": _move,
    "gain": _gain,
    "push": _push,
    "buy": _buy,
    "swap": _swap,
    "trade": _trade,
    "reset": _reset,
}


def perform(state: State, action: Action, payment: Payment, events: list[Event]) -> State:
    do = action[0]
    return _EFFECTS[do](spend(state, do, payment, events), events, *action[1:])
