"""Students' bots."""

import pytest

import libre

BOARD = libre.board()
FITS = {card.id: BOARD.fits(card) for card in BOARD.cards}


def hasty(view):
    return view["moves"][0]


def careful(view):
    return view["moves"][-1]


def fitting(view, square):
    return 0 <= square < len(view["squares"]) and view["squares"][square] in FITS[view["hand"]]


def good_moves(view):
    return [m for m in view["moves"][:-1] if view["hand"] in FITS and fitting(view, m["square"])]


def reader(view):
    return (good_moves(view) or view["moves"][-1:])[0]


def advised(view):
    """Follows the two ideas of lesson 7."""
    if moves := good_moves(view):
        return max(moves, key=lambda m: sum(fitting(view, m["square"] + step) for step in (-1, 1)))
    if view["hand"] in FITS or len(view["moves"]) == 1:
        return view["moves"][-1]
    own = {m["square"]: view["row"][m["square"]]["seat"] == view["seat"] for m in view["moves"]}
    return max(view["moves"], key=lambda m: own[m["square"]] == (view["hand"] == "@lock"))


def test_every_pair_plays_and_a_seed_gives_the_same_table():
    table = libre.tournament(hasty, games=10, seed=1).standings
    assert {row["name"] for row in table} == {"hasty", "guesser", "keeper", "student", "expert"}
    assert {row["won"] + row["drawn"] + row["lost"] for row in table} == {40}
    assert sum(row["won"] - row["lost"] for row in table) == 0
    assert libre.tournament(hasty, games=10, seed=1).standings == table


@pytest.mark.parametrize("seed", [1, 2])
def test_the_lessons_advice_wins_its_challenge(seed):
    rivals = ["guesser", "keeper"]
    table = libre.tournament(advised, reader, against=rivals, games=200, seed=seed).standings
    assert table[0]["name"] == "advised"


def test_each_bot_gets_the_hint_for_its_own_weakness():
    libre.set_language("en")
    result = libre.tournament(hasty, careful, reader, advised, against=(), games=60, seed=1)
    rows = {row["name"]: row for row in result._call("tournament.view", {})["rows"]}
    assert "does not fit" in rows["hasty"]["hint"]
    assert "it kept" in rows["careful"]["hint"]
    assert "actions" in rows["reader"]["hint"]
    assert "leads" in rows["advised"]["hint"]
    assert rows["hasty"]["source"].startswith("def hasty(view):")


def test_bots_of_the_same_name_stay_apart():
    def keeper(view):
        return careful(view)

    table = libre.tournament(keeper, keeper, against="keeper", games=1).standings
    assert {row["name"] for row in table} == {"keeper", "keeper (2)", "keeper (3)"}


def test_a_bot_sees_the_documented_view_and_cannot_change_the_game_through_it():
    seen = []

    def meddler(view):
        seen.append(set(view))
        move = careful(view)
        for key in ("moves", "row", "scores", "squares"):
            view[key].clear()
        return move

    def results(bot):
        table = libre.tournament(bot, against="guesser", games=10, seed=1).standings
        return [(row["won"], row["lost"]) for row in table]

    assert results(meddler) == results(careful)
    assert seen[0] == {"seat", "squares", "hand", "moves", "row", "scores", "round", "rounds"}


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        (["hasty"], {}, "pas un robot"),
        ([lambda view: None], {}, "a renvoyé None"),
        ([lambda view: hasty(view) | {"overrule": [0]}], {}, "a renvoyé"),
        ([hasty], {"against": ()}, "au moins deux"),
        ([hasty] * 41, {}, "au plus 40"),
        ([hasty], {"against": "champion"}, "expert"),
        ([hasty], {"against": None}, "expert"),
        ([hasty], {"games": 10**6}, "games"),
        ([hasty], {"seed": "x"}, "seed"),
    ],
)
def test_bad_entries_are_refused_with_their_cause(bots, options, cause):
    with pytest.raises(libre.Error, match=cause):
        libre.tournament(*bots, **options)
