"""Drives games and lessons. Knows no socket: it is handed a clock and a place to save."""
