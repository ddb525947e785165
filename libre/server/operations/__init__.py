"""What the dashboard may ask of the server, besides the desk's operations."""

from libre.server.operations import games, lessons, polls, saved
from libre.server.operations.office import OPERATIONS, Office

__all__ = ["OPERATIONS", "Office", "games", "lessons", "polls", "saved"]
