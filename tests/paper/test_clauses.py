import pytest

from libre.paper.clauses import cited


@pytest.mark.parametrize(
    ("clauses", "expected"),
    [
        (["A, art. 1", None, "A, art. 2(b)", "A, art. 1"], "art. 1, 2(b)"),
        (["A, art. 1", "Code, art. L1", "Code, art. L2"], "A, art. 1 · Code, art. L1, L2"),
        (["A, preamble", "A, section 3"], "preamble, section 3"),
        (["A"], "A"),
        ([], ""),
    ],
)
def test_each_text_is_named_once_and_no_clause_is_lost(clauses, expected):
    assert cited(clauses, understood="A") == expected
