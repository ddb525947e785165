"""How much a pupil's device may ask of the server. docs/deployment.md gives these figures."""

from collections.abc import Callable

MESSAGE_BYTES = 4096
MESSAGES = (60, 20.0)
"""A burst, then so many a second, on one connection. Further ones wait."""
GUESSES_FROM_AN_ADDRESS = (100, 1.0)
GUESSES_IN_ALL = (1000, 5.0)
"""Wrong room codes. A whole class behind one address mistypes far less than this."""
DEVICES_A_PUPIL = 3
SECONDS_TO_JOIN = 20
STRANGERS_AN_ADDRESS = 400
"""Connections that have not joined a class yet."""
UNREAD_BYTES = 1_000_000
"""A device that leaves this much unread is dropped. It catches up when it reconnects."""
TEACHER_MESSAGE_BYTES = 45_000_000


class Ration:
    """A token bucket."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._tokens, self._at = float(burst), clock()

    def left(self) -> float:
        now = self._clock()
        earned = max(0.0, now - self._at) * self._per_second
        self._tokens, self._at = min(self._burst, self._tokens + earned), now
        return self._tokens

    def spend(self) -> None:
        self._tokens = self.left() - 1
