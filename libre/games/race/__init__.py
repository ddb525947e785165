"""« La course aux libertés ». Its mechanics follow TacTile, by Joseph Bugbee."""

from libre.games.protocol import Game
from libre.games.race.game import Race, scores, wakes
from libre.games.race.setup import deal
from libre.games.race.state import Event, State

GAME: Game[State] = Race()

__all__ = ["GAME", "Event", "State", "deal", "scores", "wakes"]
