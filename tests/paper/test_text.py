from hypothesis import given
from hypothesis import strategies as st

from libre.paper.fonts import unprintable
from libre.paper.pages import Page, bind
from libre.paper.pen import Box
from libre.paper.text import Style
from libre.wording import verbatim
from tests.paper.printed import letters, pages

BOX = Box(50, 50, 40, 20)


def written(words):
    page = Page(verbatim("x"), lambda pen: pen.write(words, BOX, Style(10)))
    return pages(bind([page], words))[0]


@given(st.text(st.characters(codec=None), max_size=40))
def test_any_character_is_printed_or_reported_and_never_a_missing_glyph(words):
    page = written(words)
    shown = letters(page, BOX.inset(-4))
    assert "\0" not in shown
    assert "(cid:" not in shown
    assert ("[?]" in shown) == (bool(unprintable(words)) or "[?]" in words)


def test_words_too_long_for_the_smallest_type_end_in_an_ellipsis_inside_their_box():
    page = written("mot " * 500)
    assert letters(page, BOX.inset(-1)).endswith("…")
    assert letters(page, BOX.inset(-1)) == letters(page, Box(0, 0, 210, 280))
