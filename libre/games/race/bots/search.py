"""A beam search over the ways to play out one turn. Its work is bounded by a count of positions."""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from libre.games.race.actions import Action, Payment
from libre.games.race.bots.options import options, unused_kinds
from libre.games.race.bots.outlook import WON, worth
from libre.games.race.effects import end_turn, perform
from libre.games.race.state import State

UNUSED_ACTION = {"move": 0.35, "base": 0.25, "gain": 0.17, "push": 0.15}
"""In turns. It only decides which unfinished plans stay in the beam."""
EFFORT = 0.001
"""The cost of any action, so that a bot does nothing pointless."""


class Style(NamedTuple):
    width: int
    """The unfinished plans kept at each depth."""
    positions: int
    """The search goes no deeper once it has judged this many."""
    overdriven: tuple[str, ...]
    rivalry: float = 0.0
    blur: float = 0.0
    """The error, in turns, of its judgement."""


class Plan(NamedTuple):
    value: float
    state: State
    first: tuple[Action, Payment] | None = None
    """`None` ends the turn now."""


def _table(state: State) -> Hashable:
    return (state.discs, state.purses[state.turn], state.hands, state.market)


def _goes_on(state: State, start: State) -> bool:
    return not state.winners and (state.turn, state.round) == (start.turn, start.round)


def plans(start: State, style: Style, dice: Random) -> list[Plan]:
    """Ways to play the rest of the turn, best first, each of which leaves a different table."""
    seat = start.turn
    beam = [Plan(worth(start, seat, style.rivalry), start)]
    found = {_table(start): beam[0]}
    seen: set[Hashable] = set()
    depth = 0
    while beam and len(seen) < style.positions:
        depth += 1
        children = []
        for _, parent, first in beam:
            for option in options(parent, style.overdriven, hinders=style.rivalry > 0):
                state = perform(parent, *option, [])
                if option[0][0] == "reset":
                    state = state._replace(market=(), deck=())
                table, unused = _table(state), unused_kinds(state)
                key = (table, state.played, *unused, *sorted(state.active + state.used))
                if key in seen:
                    continue
                seen.add(key)
                if table in found:
                    value = found[table].value
                else:
                    value = worth(state, seat, style.rivalry) - EFFORT * depth
                    value += style.blur * (dice.random() - 0.5)
                    found[table] = Plan(value, state, first or option)
                if state.winners and value > WON / 2:
                    return [found[table]]
                if unused and _goes_on(state, start):
                    hope = value + sum(UNUSED_ACTION[kind] for kind in unused)
                    children.append(Plan(hope, state, first or option))
        beam = sorted(children, key=lambda plan: -plan.value)[: style.width]
    return sorted(found.values(), key=lambda plan: -plan.value)


def _closed(state: State, start: State) -> State:
    return end_turn(state, []) if _goes_on(state, start) else state


def foreseen(start: State, plan: Plan, style: Style, dice: Random) -> float:
    """The worth of `plan` once every seat, its own last, has played another turn in `style`."""
    state = _closed(plan.state, start)
    for _ in range(sum(map(bool, state.discs))):
        if state.winners:
            break
        state = _closed(plans(state, style, dice)[0].state, state)
    return worth(state, start.turn, style.rivalry)
