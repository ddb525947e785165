"""The race's rules B1 to B6."""

import pytest

from libre.games.race.cards import CARDS
from tests.games.race.pictures import (
    END,
    MARKET,
    REST,
    act,
    assert_drawn,
    cards,
    play,
    position,
    purse,
    refused,
    step,
    told,
)

FIELD = """
    #   r  r  r  r  #1
    y0  y1 y  y  y  y
    g0  g  g  g  g  g
    b   b  b  b  b  b
    r   r  r  r  r  r
    #   y  y  y  y  #
"""
NEAR_HOME = """
    #   r  r  r  r  #11
    y   y  y  y  y  y
    g   g  g  g  g  g
    b   b  b  b  b  b
    r0  r  r  r  r  r
    #0  y  y  y  y  #
"""
PARTNER_OUT = """
    #11 r  r  r  r  #
    y   y  y  y  y  y
    g   g  g0 g  g  g
    b   b  b0 b  b  b
    r   r  r  r  r  r
    #   y  y  y  y  #33
"""
MINE, THEIRS = "green gain blue+blue", "blue move red+green"
REDS = [card for card in CARDS if card.startswith("red ")]
FIVE_REDS = [*REDS[::6], "blue push red+red"]
FIVE_MOVES = ["blue push red+red", *[card for card in CARDS if " move " in card][1::8]]


def test_b1_a_disc_steps_to_a_free_neighbour():
    assert_drawn(
        play(position(FIELD), step((0, 3), (1, 3))),
        """
        #   r  r  r  r  #1
        y0  y1 y  y  y  y
        g   g0 g  g  g  g
        b   b  b  b  b  b
        r   r  r  r  r  r
        #   y  y  y  y  #
        """,
    )


@pytest.mark.parametrize(
    ("origin", "to"),
    [
        pytest.param((0, 3), (1, 2), id="diagonal"),
        pytest.param((0, 3), (2, 3), id="two tiles"),
        pytest.param((0, 3), (0, 3), id="on the spot"),
        pytest.param((0, 3), (-1, 3), id="off the board"),
        pytest.param((0, 3), (0, 4), id="onto its own disc"),
        pytest.param((0, 4), (1, 4), id="onto a rival"),
        pytest.param((0, 4), (0, 5), id="onto another corner"),
        pytest.param((1, 4), (2, 4), id="a rival's disc"),
        pytest.param((3, 3), (3, 2), id="no disc"),
    ],
)
def test_b1_refuses(origin, to):
    assert refused(position(FIELD), step(origin, to)) == "B1"


def test_b1_a_disc_may_join_the_other_at_home():
    assert play(position(NEAR_HOME), step((0, 1), (0, 0))).discs[0] == ((0, 0), (0, 0))


def test_b2_gain_takes_the_colour_under_a_disc():
    state = play(position(FIELD), act("gain", colour="green"))
    assert (purse(state), state.reserve) == ("g", (16, 16, 15, 16))
    assert refused(position(FIELD), act("gain", colour="red")) == "B2"


def test_b2_corners_and_an_empty_reserve_give_nothing():
    assert refused(position(NEAR_HOME, turn=1), act("gain", colour=None)) == "B2"
    assert refused(position(FIELD, purses=["", "g" * 16]), act("gain", colour="green")) == "B2"


def test_b3_buying_pays_the_reserve_and_the_top_card_takes_the_place():
    state = play(position(FIELD, purses=["rry"]), act("buy", card="yellow gain red+yellow"))
    assert (purse(state), state.reserve) == ("r", (15, 16, 16, 16))
    assert cards(state) == {"yellow gain red+yellow": "ready"}
    assert list(state.market) == [MARKET[0], REST[0], *MARKET[2:]]


def test_b3_refuses_a_card_that_is_too_dear_or_not_on_sale():
    state = position(FIELD, purses=["rb"])
    assert refused(state, act("buy", card="red move red+red")) == "B3"
    assert refused(state, act("buy", card="green move red+blue")) == "B3"


def test_b4_swap_gives_one_resource_for_another():
    state = position(FIELD, purses=["r", "g" * 16])
    swapped = play(state, act("swap", give="red", take="blue"))
    assert (purse(swapped), swapped.reserve) == ("b", (16, 16, 0, 15))
    for give, take in (("red", "red"), ("blue", "red"), ("red", "green")):
        assert refused(state, act("swap", give=give, take=take)) == "B4"


@pytest.mark.parametrize("status", ["active", "used"])
def test_b4_trade_readies_both_cards_even_with_a_partner_who_is_out(status):
    state = position(PARTNER_OUT, 4, hands=[[MINE], [], [THEIRS]], **{status: (MINE,)})
    state = play(state, act("trade", give=MINE, take=THEIRS))
    assert (cards(state, 0), cards(state, 2)) == ({THEIRS: "ready"}, {MINE: "ready"})


def test_b4_trade_is_only_with_a_partner():
    trade = act("trade", give=MINE, take=THEIRS)
    assert refused(position(FIELD, hands=[[MINE], [THEIRS]]), trade) == "B4"
    assert refused(position(PARTNER_OUT, 4, hands=[[MINE], [THEIRS]]), trade) == "B4"
    assert refused(position(PARTNER_OUT, 4, hands=[[], [MINE], [THEIRS]]), trade) == "B4"


def test_b4_swap_and_trade_are_one_kind():
    state = position(PARTNER_OUT, 4, hands=[[MINE], [], [THEIRS]], purses=["r"])
    swap, trade = act("swap", give="red", take="blue"), act("trade", give=MINE, take=THEIRS)
    assert refused(play(state, swap), trade) == refused(play(state, trade), swap) == "T1"


def test_b5_the_discards_go_beneath_the_deck_in_market_order():
    state = play(position(FIELD), act("reset"))
    assert list(state.market) == REST[:6]
    assert list(play(state, END, act("reset")).market) == [REST[6], *MARKET[:5]]


def test_b5_the_market_shrinks_when_the_deck_runs_out():
    state = play(position(FIELD, purses=["rr"], deck=MARKET), act("buy", card=MARKET[0]))
    assert list(state.market) == list(play(state, act("reset")).market) == MARKET[1:]


@pytest.mark.parametrize("alike", [FIVE_REDS, FIVE_MOVES])
def test_b6_five_cards_alike_are_reset_at_the_deal(alike):
    assert list(position(FIELD, deck=alike + REST[:6]).market) == REST[:6]


def test_b6_applies_after_a_purchase_and_costs_no_action():
    four_reds = [*FIVE_REDS[:4], "blue push red+red", "green gain blue+blue"]
    state = position(FIELD, purses=["rr"], deck=[*four_reds, FIVE_REDS[4], *REST[:6]])
    assert list(state.market) == four_reds
    buy = act("buy", card="blue push red+red")
    assert told(state, buy) == ["bought", "free-reset"]
    assert (list(play(state, buy).market), play(state, buy).bases) == (REST[:6], 1)


def test_b6_applies_after_a_reset():
    state = position(FIELD, deck=[*REST[:6], *FIVE_MOVES, *MARKET])
    assert list(play(state, act("reset")).market) == MARKET


def test_b6_stops_after_twenty_resets():
    first = 20 * 6 % 29
    assert list(position(FIELD, deck=REDS[:29]).market) == REDS[first : first + 6]
