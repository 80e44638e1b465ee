"""Expected values were computed by brute force, independently of this package."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from preproof.engine.zpordle import rules, strategy
from preproof.engine.zpordle.games import Game

DAYS = {
    (2, 2, 2, 2, 2, 3, 3, 5, 5, 5): 984,
    (2, 2, 3, 3, 5, 11, 13, 17, 23, 29): 743,
    (2, 2, 2, 2, 3, 3, 3, 5, 7, 11): 975,
    (2, 2, 2, 3, 3, 3, 5, 7, 11, 13): 927,
    (2, 2, 2, 2, 2, 3, 3, 3, 3, 5): 997,
    (2, 2, 2, 2, 3, 5, 5, 13, 13, 17): 902,
    (2, 2, 2, 2, 3, 5, 5, 7, 13, 23): 907,
    (2, 2, 2, 2, 3, 3, 3, 7, 11, 11): 978,
    (2, 2, 2, 2, 3, 5, 5, 7, 19, 19): 907,
    (2, 2, 3, 5, 5, 7, 7, 11, 13, 17): 702,
}
MAY_18, MAY_19, *_, MAY_27 = DAYS
ALL = rules.everything()
SEVEN = (171, 331, 411, 571, 651, 811, 891)
primes = st.sampled_from([2, 3, 5, 7])


def brute_force(day, pool, top):
    """The wins of each first guess, trying every number at every step, candidate or not."""

    def after(step, left, guess):
        groups = {}
        for secret in left:
            groups.setdefault(rules.norm(day[step], guess, secret), []).append(secret)
        return sum(1 if norm == 0 else best(step + 1, tuple(g)) for norm, g in groups.items())

    @cache
    def best(step, left):
        return max(after(step, left, guess) for guess in range(top + 1)) if step < len(day) else 0

    return [after(0, pool, guess) for guess in range(top + 1)]


@pytest.mark.parametrize(
    ("prime", "a", "b", "norm"),
    [(3, 2, 110, "1/27"), (3, 100, 28, "1/9"), (2, 3, 27, "1/8"), (5, 3, 27, "1"), (7, 4, 4, "0")],
)
def test_norms(prime, a, b, norm):
    assert rules.norm(prime, a, b) == Fraction(norm)


@given(primes, st.integers(0, 60), st.integers(0, 60))
def test_candidates_are_those_with_the_same_norm(prime, guess, secret):
    step = rules.Step(prime, guess, rules.norm(prime, guess, secret))
    expected = tuple(x for x in range(61) if rules.norm(prime, guess, x) == step.norm)
    assert rules.candidates([step], 60) == expected
    assert guess == secret or expected in rules.split(range(61), prime, guess)


@pytest.mark.parametrize("day", DAYS)
def test_least_candidate_wins(day):
    assert strategy.least_wins(day, ALL) == DAYS[day]


def test_wins_are_the_games_won():
    won = {secret for secret in ALL if strategy.least_game(MAY_19, ALL, secret)[-1].norm == 0}
    assert len(won) == 743
    assert 95 not in won


def test_may_18():
    pool = rules.candidates(strategy.least_game(MAY_18, ALL, 315)[:7])
    assert pool == (315, 507, 891)
    assert rules.norm(3, 123, 699) == Fraction(1, 9)
    assert rules.split(pool, MAY_18[7], 315) == [(507, 891)]
    assert strategy.least_wins(MAY_18[7:], pool) == 3


def test_may_27():
    steps = strategy.least_game(MAY_27, ALL, 613)
    assert rules.candidates(steps[:4]) == (213, 613, 813)
    assert rules.candidates(steps[:5]) == (613, 813)


def test_another_guess_is_better():
    assert strategy.least_wins((7, 7), SEVEN) == 2
    assert [strategy.wins_after((7, 7), SEVEN, guess) for guess in SEVEN] == [2, 3, 2, 2, 2, 2, 3]
    assert strategy.advise((7, 7), SEVEN) == strategy.Advice(331, 3, exact=True)


def assert_agrees_with_brute_force(day, pool, top):
    wins, advice = brute_force(day, pool, top), strategy.advise(day, pool)
    assert advice.exact
    assert advice.wins == max(wins) == wins[advice.guess]


@pytest.mark.parametrize("top", [0, 5, 12, 20])
def test_exact_advice_on_whole_ranges(top):
    for day in product([2, 3, 5], repeat=3):
        assert_agrees_with_brute_force(day, rules.everything(top), top)


@given(st.lists(primes, min_size=1, max_size=4), st.sets(st.integers(0, 18), min_size=1))
def test_exact_advice_on_any_candidates(day, pool):
    assert_agrees_with_brute_force(tuple(day), tuple(sorted(pool)), 18)


def test_large_positions_are_called_heuristic():
    advice = strategy.advise(MAY_27, ALL)
    assert not advice.exact
    assert advice.wins >= DAYS[MAY_27]


def test_advice_never_wins_less_and_in_total_wins_more():
    advised = {day: strategy.advised_wins(day, ALL) for day in DAYS}
    assert all(advised[day] >= DAYS[day] for day in DAYS)
    assert sum(advised.values()) > sum(DAYS.values())


def test_advised_wins_are_the_games_won_by_taking_the_advice():
    day, top, won = (2, 3, 3, 5, 7), 100, 0
    advise = cache(strategy.advise)
    for secret in range(top + 1):
        game = Game(day, top)
        while not game.over:
            game.answer(advise(game.primes_left, game.candidates).guess, secret)
        won += game.won
    assert won == strategy.advised_wins(day, rules.everything(top))


def test_primes_are_drawn_with_weight_one_over_p():
    random = Random(1)
    days = [rules.draw_primes(random) for _ in range(3000)]
    assert all(len(day) == 10 and list(day) == sorted(day) for day in days)
    drawn = Counter(prime for day in days for prime in day)
    assert sorted(drawn) == [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]
    total = sum(1 / prime for prime in drawn)
    for prime, count in drawn.items():
        assert count / 30_000 == pytest.approx(1 / prime / total, rel=0.15)
