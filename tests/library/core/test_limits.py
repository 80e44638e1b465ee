"""A value too large to build is refused before any memory is spent on it."""

import pytest
from preproof import library
from preproof.library.core.types import INT, NAT, RAT, FinType, FunctionType
from preproof.library.values import TooLarge

HUGE = 10**30
LONG = tuple(range(100_000))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("List.range", [HUGE]),
        ("List.range'", [0, HUGE, 1]),
        ("List.replicate", [HUGE, 0]),
        ("List.ofFn", [HUGE, abs]),
        ("List.iterate", [abs, 0, HUGE]),
        ("List.leftpad", [HUGE, 0, ()]),
        ("List.flatten", [(LONG,) * 100]),
        ("List.flatMap", [lambda _: LONG, LONG]),
        ("List.permutations", [LONG]),
        ("List.permutations'", [LONG[:11]]),
        ("List.sublists", [LONG[:40]]),
        ("List.sublistsLen", [50_000, LONG]),
        ("List.sublistsLen", [99_999, LONG]),
        ("List.inits", [LONG]),
        ("List.product", [LONG, LONG]),
        ("List.sections", [((0, 1),) * 50]),
        ("Nat.toDigits", [1, HUGE]),
        ("Rat.ofScientific", [1, True, HUGE]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_huge_result_is_refused(name, arguments):
    with pytest.raises(TooLarge):
        library.constants()[name].meaning(*arguments)


@pytest.mark.parametrize(
    "compute",
    [
        lambda: NAT.pow(2, HUGE, NAT),
        lambda: NAT.shift_left(1, HUGE),
        lambda: RAT.pow(RAT.of_nat(2), -HUGE, INT),
        lambda: FinType(HUGE).values,
        lambda: FunctionType(FinType(HUGE), FinType(2)).cardinality(),
    ],
)
def test_a_huge_number_or_type_is_refused(compute):
    with pytest.raises(TooLarge):
        compute()


def test_huge_arguments_with_small_results_are_computed():
    assert [INT.pow(base, HUGE + 1, NAT) for base in (-1, 0, 1)] == [-1, 0, 1]
    assert NAT.shift_left(0, HUGE) == NAT.shift_right(5, HUGE) == 0
    assert FinType(7).pow(3, 6 * HUGE, NAT) == 1
