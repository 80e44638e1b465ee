from itertools import count

import pytest
from preproof.library.work import OutOfWork, Work, counted, spend, uncounted, units_left


def test_a_part_is_charged_to_the_whole():
    work = Work(100)
    with work.part(0.3) as part:
        spend(20)
        assert (part.left, work.left, units_left()) == (10, 80, 10)
    spend(1000)
    assert (part.used, work.used) == (20, 20)


def test_what_was_refused_is_not_paid_for():
    with Work(100) as work:
        assert Work(10).attempt(lambda: spend(10**9)) is None
        assert work.used == 11 and not work.exhausted


def test_an_outer_limit_cannot_be_outlasted():
    outer, inner = Work(10), Work(100)
    with pytest.raises(OutOfWork), outer:
        inner.attempt(lambda: sum(counted(count())))
    assert outer.exhausted and not inner.exhausted
    with pytest.raises(OutOfWork):
        outer.spend(0)


def test_work_goes_on_where_it_stopped():
    work = Work(10)
    work.spend(6)
    with work, uncounted():
        spend(50)
    with pytest.raises(OutOfWork):
        work.spend(5)
