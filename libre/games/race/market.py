"""The market and the deck behind it (B3, B5, B6)."""

from libre.games.race.cards import CARDS

MARKET_SIZE = 6
TOO_ALIKE = 5
MAX_FREE_RESETS = 20

Pile = tuple[str, ...]


def relaid(market: Pile, deck: Pile) -> tuple[Pile, Pile]:
    """The market and the deck after a reset."""
    pile = deck + market
    return pile[:MARKET_SIZE], pile[MARKET_SIZE:]


def refilled(market: Pile, deck: Pile, bought: str) -> tuple[Pile, Pile]:
    place = market.index(bought)
    return market[:place] + deck[:1] + market[place + 1 :], deck[1:]


def _too_alike(market: Pile) -> bool:
    if len(market) < TOO_ALIKE:
        return False
    colours, kinds, _ = zip(*[CARDS[card] for card in market], strict=True)
    # What five cards out of six share is on one of the first two.
    return any(row.count(row[i]) >= TOO_ALIKE for row in (colours, kinds) for i in (0, 1))


def settled(market: Pile, deck: Pile) -> tuple[Pile, Pile, int]:
    """The market and the deck after the free resets, and how many there were."""
    times = 0
    while times < MAX_FREE_RESETS and _too_alike(market):
        market, deck = relaid(market, deck)
        times += 1
    return market, deck, times
