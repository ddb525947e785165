"""What a lesson remembers besides its games."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from libre.rooms.saving import Count, Label

MAX_PUPILS = 200
MAX_GAMES = 500
MAX_POLLS = 200
Door = Literal["open", "locked", "closed"]
"""Anyone with the code may come in; only those who already have; nobody."""


@dataclass(frozen=True)
class Pupil:
    id: Label
    key: Label
    """The hash of the secret that the pupil's device made up and keeps."""
    name: Count


def key_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Seating:
    """How tables are dealt, kept for the tables that latecomers may need."""

    game: Literal["placement", "race"] = "placement"
    board: Label = "creative-commons"
    seats: int = 4
    pairs: bool = False
    fill: bool = True
    """Bots take all the empty seats, rather than just enough of them to play."""
    bot_level: int = 2
    level: int | None = None
    strict: bool = False
    classroom: bool = True
    turn_limit: int | None = None


@dataclass(frozen=True)
class Register:
    board: Label
    code: Label = ""
    """Short enough to type, so guesses at it are rationed. Empty when no device may join."""
    link: Label = ""
    """What the QR code adds to `code`: too long to guess."""
    door: Door = "open"
    paused: bool = False
    timer: Annotated[int, Meta(ge=10, le=600)] | None = None
    reviewing: bool = False
    plan: Label | None = None
    step: Count = 0
    pupils: tuple[Pupil, ...] = ()
    removed: tuple[Label, ...] = ()
    """The keys of those who were sent out."""
    games: Annotated[tuple[Label, ...], Meta(max_length=MAX_GAMES)] = ()
    tables: tuple[Label, ...] = ()
    """The games at which the pupils sit now."""
    seating: Seating | None = None
