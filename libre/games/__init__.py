"""The games' pure engines, their bots, and records."""
