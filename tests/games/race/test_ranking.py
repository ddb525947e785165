"""The race's turn limit (L1) and its ranking (L2)."""

from random import Random

import pytest

from libre.games.race import GAME, deal
from libre.games.race.ranking import Standing, decided_by, standings
from tests.games.race.pictures import END, play, position, refused, step, told

LEVEL = """
    #   r  r  r  r  #1
    y   y  y  y  y  y1
    g   g  g  g  g  g
    b   b  b  b  b  b
    r0  r  r  r  r  r
    #0  y  y  y  y  #
"""


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_l1_every_seat_gets_the_same_number_of_turns(seats):
    state = play(GAME.start(deal(seats, Random(1), turn_limit=3)), *[END] * (3 * seats - 1))
    assert not state.winners
    assert told(state, END) == ["limit"]
    state = play(state, END)
    assert GAME.summary(state)["winners"] == list(range(seats))
    assert refused(state, END) == "S5"


def test_l1_the_limit_falls_when_the_last_seat_goes_out():
    picture = """
        #11 r3 r  r  r  #22
        y   y  y  y  y  y
        g   g  g  g  g  g
        b   b  b  b  b  b
        r   r  r  r  r  r
        #00 y  y  y  y  #
    """
    state = play(position(picture, 4, turn=3, turn_limit=1), step((1, 5), (0, 5)))
    assert state.winners == (1, 3)


def test_l2_a_scored_disc_outranks_fewer_steps():
    picture = """
        #   r  r  r  r0 #1
        y   y  y  y  y  y0
        g   g  g  g  g  g
        b   b  b  b  b  b
        r   r  r  r  r  r
        #   y  y  y  y  #
    """
    state = position(picture)
    assert standings(state) == [Standing(1, (1,), 1, 10, 0), Standing(2, (0,), 0, 2, 0)]
    assert (GAME.leaders(state), decided_by(state)) == ((1,), "scored")


def test_l2_then_fewest_steps_then_most_cards_then_a_shared_win():
    level = position(LEVEL)
    richer = position(LEVEL, hands=[[], ["red move yellow+blue"]])
    nearer = play(richer, step((0, 1), (0, 2)))
    assert (GAME.leaders(nearer), decided_by(nearer)) == ((0,), "steps")
    assert (GAME.leaders(richer), decided_by(richer)) == ((1,), "cards")
    assert (GAME.leaders(level), decided_by(level)) == ((0, 1), None)


def test_l2_with_three_seats_each_disc_is_counted_to_its_own_corner():
    picture = """
        #11 r  r  r  r  #22
        y0  y  y  y  y  y
        g0  g  g  g  g  g
        b   b  b  b  b  b
        r   r  r  r  r  r
        #   y  y  y  y  #
    """
    rows = standings(position(picture, 3))
    assert [(row.place, row.steps) for row in rows] == [(1, 1 + 8), (2, 10), (2, 10)]


def test_l2_a_team_counts_only_the_discs_that_it_still_needs():
    picture = """
        #11 r  r  r  r0 #2
        y   y  y  y  y  y
        g   g  g  g  g  g
        b2  b  b  b  b  b
        r   r  r  r  r  r
        #   y  y  y  y  #33
    """
    assert standings(position(picture, 4)) == [
        Standing(1, (0, 2), 1, 1 + 2, 0),
        Standing(2, (1, 3), 0, 30, 0),
    ]
