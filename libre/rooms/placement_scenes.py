"""The placement table as JSON for a page. Scenes are made from a `Table`, which has no secret."""

from libre.games.placement import GAME
from libre.games.placement.scoring import front_points, standings
from libre.games.placement.state import Event, Piece, State, Table, is_action
from libre.games.protocol import Json
from libre.rooms.stage import Cast
from libre.wording import Text, t


def action_name(action: str) -> Text:
    return t(f"placement-stage.name.{action[1:]}")


def action_json(action: str) -> Json:
    return {
        "action": action[1:],
        "name": str(action_name(action)),
        "text": str(t(f"placement-stage.effect.{action[1:]}")),
    }


def square_name(square: int, cast: Cast) -> Text:
    return cast.material.square_words(cast.material.squares[square])


def card_json(state: State, card: str, cast: Cast) -> Json:
    return {"text": str(cast.material.card_words(card)), "value": state.setup.values[card]}


def piece_key(seat: int, round: int) -> str:
    """Follows a card from the hand to wherever it goes, without naming it."""
    return f"{seat}.{round}"


def scene(state: State, table: Table, cast: Cast, scored: Table | None = None) -> Json:
    """`table` during the round of `state`, with the scores of `scored` if they are to differ."""

    def laid(piece: Piece) -> Json:
        guest = piece.guest
        return {
            "key": piece_key(piece.seat, piece.round),
            "seat": piece.seat,
            "card": piece.card and card_json(state, piece.card, cast),
            "locked": piece.locked,
            "guest": None
            if guest is None
            else {"key": piece_key(guest, state.round), "seat": guest},
        }

    return {
        "row": [piece and laid(piece) for piece in table.row],
        "front": [[piece_key(p.seat, p.round) for p in heap] for heap in table.front],
        "discarded": [[piece_key(p.seat, p.round) for p in heap] for heap in table.discarded],
        "scores": [rank.score for rank in standings(scored or table, state.setup.values)],
        "progress": str(progress(state)),
        "news": [],
    }


def news(event: Event, cast: Cast) -> str:
    """What a seat was seen to play. A card kept or wasted lies face up, so it is quoted."""
    assert event.seat is not None
    square = "" if event.square is None else square_name(event.square, cast)
    card = cast.material.card_words(event.card) if event.card else ""
    key = f"placement-stage.news.{event.kind}"
    return str(t(key, name=cast.names[event.seat], square=square, card=card))


def hand(state: State, seat: int, cast: Cast) -> Json:
    drawn = state.setup.piles[seat][state.round]
    moves, kept = GAME.legal_moves(state, seat), len(state.table.front[seat])
    if state.swap:
        prompt = t("placement-stage.prompt.swap", square=square_name(state.swap.host, cast))
    elif is_action(drawn):
        prompt = t(f"placement-stage.prompt.{'pass' if moves[0]['do'] == 'pass' else 'action'}")
    elif all(state.table.row):
        prompt = t("placement-stage.prompt.full")
    else:
        prompt = t("placement-stage.prompt.card")
    return {
        "key": piece_key(seat, state.round),
        "card": action_json(drawn) if is_action(drawn) else card_json(state, drawn, cast),
        "prompt": str(prompt),
        "strict": state.setup.strict,
        "keep_points": front_points(kept + 1) - front_points(kept),
        "moves": moves,
    }


def progress(state: State) -> Text:
    rounds = len(state.setup.piles[0])
    return t("placement-stage.round", n=min(state.round + 1, rounds), rounds=rounds)
