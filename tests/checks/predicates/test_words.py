"""Filters on `Fintype.piFinset`, against a plain listing in Python."""

from itertools import product

import pytest

WORDS = "(Fintype.piFinset fun i : Fin 5 => Finset.Icc 1 (i.val + 2))"
LISTED = list(product(*(range(1, i + 3) for i in range(5))))


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("fun w => w 3 = 2", lambda w: w[3] == 2),
        ("fun w => w 4 < w 0 ∨ w 1 = 3", lambda w: w[4] < w[0] or w[1] == 3),
        ("fun w => ∑ i, w i = 11", lambda w: sum(w) == 11),
        ("Function.Injective", lambda w: len(set(w)) == 5),
        ("fun w => w = ![1, 2, 3, 4, 5]", lambda w: w == (1, 2, 3, 4, 5)),
        ("fun _ => True", lambda w: True),
        ("fun _ => False", lambda w: False),
    ],
)
def test_the_same_words_pass(value, test, holds):
    found = value(f"{WORDS}.filter ({test})")
    assert {word.table() for word in found} == set(filter(holds, LISTED))


def test_words_that_are_too_many_to_list(value):
    rises = "w 0 = 1 ∧ ∀ i : Fin 7, w i.succ ≤ w i.castSucc + 1"
    words = f"(Fintype.piFinset fun _ : Fin 8 => Finset.Icc 1 8).filter fun w => {rises}"
    assert value(f"({words}).card") == 1430  # the eighth Catalan number


def test_a_place_with_no_letter_leaves_no_word(value):
    words = "Fintype.piFinset fun i : Fin 9 => Finset.range (8 - i.val)"
    assert value(f"(({words}).filter fun w => w 0 = 1).card") == 0
