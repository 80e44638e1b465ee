"""Loops that yield nothing still spend their work, or only the watchdog would end them."""

import operator

from preproof.checks.predicates import Program
from preproof.library.sets.quotients import Class
from preproof.library.work import Work
from preproof.parser import read_text


def test_the_laws_of_a_type_with_one_value_that_is_not_known_to_be_finite(result):
    assert result("(p : Polynomial (ZMod 1)) : IsNilpotent p", None, 0.2).verdict == "confirmed"


def test_a_set_of_classes_pays_for_each_pair_that_it_compares():
    with Work.of_seconds(60) as work:
        assert len({Class(n, operator.eq) for n in range(100)}) == 100
    assert work.used >= 100 * 99 // 2


def test_a_structure_pays_for_the_fields_that_it_tries_in_vain():
    spec = read_text("structure S where\n  a : Nat\n  b : Nat\n  h : False\ndef T := S")
    empty = Program(spec, "python").compile(spec.by_key["T"].value).function()
    assert [*empty.tier(100)] == []  # the tiers of ℕ are now at hand, and cost nothing more
    with Work.of_seconds(60) as work:
        assert [*empty.tier(100)] == []
    assert work.used >= 101  # one for each value of `a`
