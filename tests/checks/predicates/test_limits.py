import signal
import threading

import pytest
from preproof.checks.predicates import OutOfTime, time_limit


def spin():
    while True:
        pass


def test_a_limit_interrupts_and_leaves_no_timer_behind():
    handler = signal.getsignal(signal.SIGALRM)
    with pytest.raises(OutOfTime), time_limit(0.02):
        spin()
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)
    assert signal.getsignal(signal.SIGALRM) == handler


def test_an_inner_limit_leaves_the_outer_one_running():
    with time_limit(600) as outer:
        with pytest.raises(OutOfTime), time_limit(0.02) as inner:
            spin()
        assert inner.expired and not outer.expired


def test_an_inner_limit_cannot_outlast_the_outer_one():
    with pytest.raises(OutOfTime), time_limit(0.02), time_limit(600) as inner:
        spin()
    assert not inner.expired


def test_a_limit_works_off_the_main_thread():
    ended = []

    def work():
        try:
            with time_limit(0.02):
                spin()
        except OutOfTime:
            ended.append(True)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(60)
    assert ended == [True]
