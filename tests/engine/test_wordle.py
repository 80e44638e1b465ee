"""Expected values were computed by brute force, independently of this package."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from preproof.engine import RuleError, wordle

CYCLIC_TABLES = {
    3: [1, 4, 1],
    4: [1, 11, 11, 1],
    5: [1, 26, 66, 26, 1],
    6: [1, 57, 302, 302, 57, 1],
    7: [1, 120, 1191, 2416, 1191, 120, 1],
    8: [1, 247, 4293, 15619, 15619, 4293, 247, 1],
}
FIRST_HITS = {  # shifting right, and shifting left
    3: ([0, 0, 1], [0, 0, 1]),
    4: ([4, 6, 1], [4, 2, 1]),
    5: ([45, 20, 1], [45, 5, 1]),
    6: ([251, 50, 1], [251, 11, 1]),
    7: ([1078, 112, 1], [1078, 21, 1]),
    8: ([4054, 238, 1], [4054, 38, 1]),
}
INDUCTIVE_RANGES = {
    3: (1, 1),
    4: (7, 11),
    5: (51, 66),
    6: (263, 302),
    7: (1100, 1191),
    8: (4093, 4293),
}


def inductive_strategies(length):
    cycles = filter(wordle.is_full_cycle, permutations(range(length)))
    return [wordle.with_components(wordle.right_shift, cycle) for cycle in cycles]


def found_after(strategy, guess, wrong):
    """The secrets that `guess` has wrong just at these positions, if the next guess finds them."""
    secret = wordle.move_entries(guess, wrong, strategy(len(wrong)))
    return [secret] if all(secret[i] != guess[i] for i in wrong) else []


def subsets(positions):
    for mask in range(1 << len(positions)):
        if mask.bit_count() >= 2:
            yield [position for bit, position in enumerate(positions) if mask >> bit & 1]


def three_guess_secrets(strategy, length, first_misses):
    """Works forwards from the answers, so it plays 3^n games at most, rather than n!."""
    for wrong in first_misses:
        second = wordle.move_entries(tuple(range(length)), wrong, strategy(len(wrong)))
        for still_wrong in subsets(wrong):
            for secret in found_after(strategy, second, still_wrong):
                if all(secret[i] != i for i in wrong) and wordle.solved_in(strategy, secret, 3):
                    yield secret


@pytest.mark.parametrize("length", CYCLIC_TABLES)
def test_cyclic_shift_table(length):
    assert wordle.table(wordle.right_shift, length) == dict(enumerate(CYCLIC_TABLES[length], 1))


@pytest.mark.parametrize("length", FIRST_HITS)
def test_three_guess_games_by_first_hit(length):
    strategies = (wordle.right_shift, wordle.left_shift_strategy(length))
    for strategy, expected in zip(strategies, FIRST_HITS[length], strict=True):
        games = [s for s in permutations(range(length)) if wordle.solved_in(strategy, s, 3)]
        hits = [sum(wordle.first_right_at(strategy, s, hit) for s in games) for hit in (1, 2, 3)]
        assert hits == expected


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_three_guess_counts_of_inductive_strategies(length):
    strategies = inductive_strategies(length)
    assert all(wordle.is_inductive(length, strategy) for strategy in strategies)
    counts = [wordle.count_solved_in(strategy, length, 3) for strategy in strategies]
    assert (min(counts), max(counts)) == INDUCTIVE_RANGES[length]


@pytest.mark.parametrize("length", [7, 8])
def test_three_guess_counts_of_long_inductive_strategies(length):
    """They differ only on derangements. Turning the board takes one cycle's games to another's."""
    *partial, everywhere = subsets(range(length))
    shared = len(set(three_guess_secrets(wordle.right_shift, length, partial)))
    cycles = {
        min(
            tuple((cycle[(i - turn) % length] + turn) % length for i in range(length))
            for turn in range(length)
        )
        for cycle in filter(wordle.is_full_cycle, permutations(range(length)))
    }
    strategies = (wordle.with_components(wordle.right_shift, cycle) for cycle in cycles)
    counts = [shared + len(set(three_guess_secrets(s, length, [everywhere]))) for s in strategies]
    assert (min(counts), max(counts)) == INDUCTIVE_RANGES[length]


@pytest.mark.parametrize(("length", "count"), [(9, 14608), (10, 47840), (11, 152637)])
def test_three_guess_counts_of_long_secrets(length, count):
    secrets = three_guess_secrets(wordle.right_shift, length, subsets(range(length)))
    assert len(set(secrets)) == count


def test_lucas_numbers():
    assert [wordle.lucas(index) for index in range(8)] == [2, 1, 3, 4, 7, 11, 18, 29]


def test_a_loop_is_noticed():
    swaps = wordle.with_components(wordle.right_shift, (1, 0, 3, 2))
    assert wordle.trace(swaps, (2, 3, 0, 1)) == wordle.Trace(((0, 1, 2, 3), (1, 0, 3, 2)), 1)
    # Of the nine derangements, four share no position with the second guess.
    assert wordle.table(swaps, 4)[None] == 4


def test_a_loop_too_long_to_follow_is_refused():
    component = []
    for size in (2, 3, 5, 7, 11, 13):
        component += [len(component) + (i + 1) % size for i in range(size)]
    secret = tuple((i + 20) % len(component) for i in range(len(component)))
    with pytest.raises(RuleError, match="neither ends nor repeats"):
        wordle.trace(wordle.with_components(wordle.right_shift, tuple(component)), secret)


@given(st.permutations(range(6)), st.permutations(range(6)), st.integers(0, 8))
def test_right_positions_stay_right(secret, component, rounds):
    strategy = wordle.with_components(wordle.right_shift, tuple(component))
    before, after = (wordle.guess_after(strategy, tuple(secret), r) for r in (rounds, rounds + 1))
    assert Counter(after) == Counter(secret)
    assert {*wordle.right_positions(secret, before)} <= {*wordle.right_positions(secret, after)}


@pytest.mark.parametrize(
    ("text", "first"), [("2,3,1", 1), ("231", 1), ("2 3 1", 1), ("![1, 2, 0]", 0), ("[1,2,0]", 0)]
)
def test_reading_an_arrangement(text, first):
    assert wordle.read_arrangement(text) == ((1, 2, 0), first)


@pytest.mark.parametrize("text", ["", "1,1,2", "2,3,4", "1,3", "a,b", "-1,0", "²¹"])
def test_reading_refuses_other_text(text):
    with pytest.raises(RuleError, match="not an arrangement"):
        wordle.read_arrangement(text)
