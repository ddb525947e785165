"""How far a measured share of wins can be trusted."""

from math import sqrt


def wilson(won: int, games: int) -> tuple[float, float]:
    """The 95 % Wilson interval of a share."""
    z = 1.96
    centre = won + z * z / 2
    spread = z * sqrt(won * (games - won) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), (centre + spread) / (games + z * z)
