"""Grids of pieces that share their cuts, with marks in the margin."""

from libre.paper.pen import Box, Pen
from libre.paper.text import INK, RULE

CARD_WIDTH, CARD_HEIGHT = 47, 66
CUT_AREA = Box(11, 16.5, 4 * CARD_WIDTH, 4 * CARD_HEIGHT)
"""In the very middle of the page, so that backs fall behind their fronts."""


def pieces(area: Box, across: int, down: int) -> list[Box]:
    """In reading order."""
    return [piece for row in area.rows(down) for piece in row.columns(across)]


def cut_out(pen: Pen, area: Box, across: int, down: int) -> list[Box]:
    """Draws the cuts, as marks for a guillotine and as hairlines for scissors."""
    for step in range(across + 1):
        x = area.x + step * area.width / across
        pen.line((x, area.y), (x, area.bottom), RULE, 0.08)
        pen.line((x, area.y - 3.5), (x, area.y - 1), INK, 0.2)
        pen.line((x, area.bottom + 1), (x, area.bottom + 3.5), INK, 0.2)
    for step in range(down + 1):
        y = area.y + step * area.height / down
        pen.line((area.x, y), (area.right, y), RULE, 0.08)
        pen.line((area.x - 3.5, y), (area.x - 1, y), INK, 0.2)
        pen.line((area.right + 1, y), (area.right + 3.5, y), INK, 0.2)
    return pieces(area, across, down)
