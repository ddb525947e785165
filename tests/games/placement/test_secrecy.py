"""P6: what a seat is given never depends on what it may not see."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from libre.games.placement import GAME
from tests.games.placement.positions import random_game, redealt


@settings(max_examples=30)
@given(st.integers(0, 10_000))
def test_views_and_legal_moves_ignore_hidden_cards_and_all_verdicts(seed):
    dice = Random(seed)
    for state, _, _ in random_game(seed)[1]:
        for seat in (None, *range(GAME.seats(state))):
            setup = redealt(state, seat, dice)
            other = state._replace(
                setup=setup._replace(fits=dict.fromkeys(setup.fits, frozenset()))
            )
            assert GAME.view(other, seat) == GAME.view(state, seat)
            if seat is not None:
                assert GAME.legal_moves(other, seat) == GAME.legal_moves(state, seat)


@given(st.integers(0, 10_000))
def test_events_ignore_the_cards_that_are_still_hidden_after_them(seed):
    dice = Random(seed)
    for state, played, events in random_game(seed)[1]:
        following, _ = GAME.apply(state, played)
        other = state._replace(setup=redealt(following, None, dice))
        assert GAME.apply(other, played)[1] == events
