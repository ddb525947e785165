"""The race's rules C1 to C4, and the wrong answer of Q2."""

import pytest

from libre.games.race import wakes
from tests.games.race.pictures import (
    END,
    MARKET,
    act,
    assert_drawn,
    cards,
    play,
    position,
    purse,
    push,
    refused,
    step,
    told,
)

FIELD = """
    #   r  r  r  r  #1
    y   y  y  y  y  y0
    g   g  g  g  g  g
    b   b  b  b  b  b
    r1  r  r  r  r  r
    #   y0 y  y  y  #
"""
TEAMS = """
    #11 r  r  r  r  #2
    y   y  y  y  y  y
    g   g  g0 g2 g  g
    b   b  b0 b  b  b
    r   r  r  r  r  r
    #   y  y  y  y  #33
"""
RED_MOVE, RED_GAIN = "red move yellow+blue", "red gain green+green"
RED_PUSH, BLUE_MOVE = "red push red+blue", "blue move red+green"
HAND = (RED_MOVE, RED_GAIN, RED_PUSH, BLUE_MOVE)
ONTO_RED = step((1, 0), (1, 1))


@pytest.fixture
def asleep():
    return position(FIELD, hands=[HAND, ["red move blue+blue"]], purses=["rr"])


@pytest.fixture
def awake(asleep):
    """The three red cards are active, and one base action is left."""
    return play(asleep, ONTO_RED)


def test_c1_stepping_on_a_colour_wakes_all_the_movers_cards_of_that_colour(asleep, awake):
    assert wakes(asleep, ONTO_RED) == HAND[:3]
    assert told(asleep, ONTO_RED) == ["moved", "woke"]
    assert list(cards(awake).values()) == ["active", "active", "active", "ready"]
    assert cards(awake, 1) == {"red move blue+blue": "ready"}


def test_c1_only_an_active_card_of_ones_own_is_played(asleep, awake):
    assert refused(asleep, step((1, 0), (1, 1), RED_MOVE)) == "C1"
    assert refused(awake, step((1, 1), (1, 2), "red move blue+blue")) == "C1"


def test_c1_a_card_serves_once_a_turn(awake):
    state = play(awake, step((1, 1), (2, 1), RED_MOVE))
    assert cards(state)[RED_MOVE] == "used"
    assert refused(state, step((2, 1), (3, 1), RED_MOVE)) == "C1"
    assert set(cards(play(state, END)).values()) == {"ready"}


def test_c1_standing_on_a_colour_wakes_nothing(awake):
    assert set(cards(play(awake, END, END)).values()) == {"ready"}


def test_c1_a_card_just_bought_is_ready_and_can_be_woken(asleep, awake):
    buy = act("buy", card=MARKET[0])
    assert cards(play(awake, buy))[MARKET[0]] == "ready"
    assert cards(play(asleep, buy, ONTO_RED))[MARKET[0]] == "active"


def test_c2_move_cards_chain_and_leave_the_base_actions_alone(awake):
    state = play(
        awake,
        step((1, 1), (1, 2), RED_MOVE),
        act("gain", RED_GAIN, colour="blue"),
        step((1, 2), (1, 3), BLUE_MOVE),
        act("gain", colour="green"),
    )
    assert (state.discs[0], purse(state)) == (((1, 3), (5, 4)), "rrgb")


def test_c2_a_card_gives_only_its_own_kind(awake):
    assert refused(awake, step((1, 1), (1, 2), RED_GAIN)) == "C2"
    assert refused(awake, act("reset", RED_MOVE)) == "C2"
    assert refused(awake, step((1, 1), (1, 2), RED_PUSH)) == "C3"


def test_c3_a_push_moves_any_other_disc_and_wakes_nothing(awake):
    state = play(awake, push((0, 1), (0, 2), RED_PUSH))
    assert (cards(state)[BLUE_MOVE], cards(state, 1)["red move blue+blue"]) == ("ready", "ready")
    assert_drawn(
        state,
        """
        #   r  r  r  r  #1
        y   y  y  y  y  y0
        g   g  g  g  g  g
        b1  b  b  b  b  b
        r   r0 r  r  r  r
        #   y  y  y  y  #
        """,
    )


def test_c3_a_disc_is_pushed_from_its_home_and_so_is_a_partners():
    state = position(TEAMS, 4, hands=[[RED_PUSH]], active=(RED_PUSH,))
    assert play(state, push((0, 5), (1, 5), RED_PUSH)).discs[1] == ((0, 5), (1, 5))
    assert play(state, push((3, 3), (3, 2), RED_PUSH)).discs[2] == ((3, 2), (5, 5))


@pytest.mark.parametrize(
    "move",
    [
        pytest.param(push((0, 1), (0, 0), RED_PUSH), id="onto a corner"),
        pytest.param(push((0, 1), (1, 1), RED_PUSH), id="onto a disc"),
        pytest.param(push((0, 1), (0, 3), RED_PUSH), id="two tiles"),
        pytest.param(push((1, 1), (2, 1), RED_PUSH), id="its own disc"),
        pytest.param(push((3, 3), (3, 2), RED_PUSH), id="no disc"),
        pytest.param(push((0, 1), (0, 2)), id="as a base action"),
    ],
)
def test_c3_refuses(awake, move):
    assert refused(awake, move) == "C3"


def test_c4_two_base_actions_give_a_push(asleep):
    move = push((0, 1), (0, 2), "base", "base")
    assert told(asleep, move) == ["overdrive", "pushed"]
    assert refused(play(asleep, move), ONTO_RED) == "T1"


def test_c4_overdrives_repeat_a_kind_come_several_times_and_wake_cards(awake):
    state = play(
        awake, step((1, 1), (1, 2), RED_GAIN, RED_PUSH), step((1, 2), (1, 3), BLUE_MOVE, "base")
    )
    assert (state.discs[0][0], state.bases) == ((1, 3), 0)
    assert list(cards(state).values()) == ["active", "used", "used", "used"]


def test_c4_an_overdrive_leaves_its_kind_open_to_a_base_action(awake):
    state = play(awake, act("gain", RED_MOVE, RED_PUSH, colour="red"), act("gain", colour="red"))
    assert purse(state) == "rrrr"


@pytest.mark.parametrize(
    "pay",
    [("base", "base"), (RED_MOVE, RED_MOVE), (RED_MOVE, BLUE_MOVE), HAND[:3], ("base", [])],
)
def test_c4_takes_exactly_two_unused_actions(awake, pay):
    assert refused(awake, act("reset", *pay)) == "C4"


def test_q2_a_missed_purchase_spends_the_base_action_and_nothing_else(asleep):
    buy = act("buy", card=MARKET[0], missed=True)
    assert told(asleep, buy) == ["missed"]
    assert play(asleep, buy) == asleep._replace(bases=1, played=("buy",))


def test_q2_a_missed_score_spends_its_cards_and_leaves_the_disc(awake):
    state = play(awake, step((5, 4), (5, 5), RED_GAIN, RED_PUSH, missed=True))
    assert state == awake._replace(active=(RED_MOVE,), used=(RED_GAIN, RED_PUSH))
    assert play(state, step((5, 4), (5, 5), RED_MOVE, missed=False)).discs[0] == ((1, 1),)


def test_q2_a_missed_move_must_still_be_legal(asleep):
    assert refused(asleep, act("buy", card=MARKET[1], missed=True)) == "B3"
    assert refused(asleep, act("buy", card=MARKET[0], missed="yes")) == "T1"
