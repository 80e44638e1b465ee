"""Each operation at the edges of a word, against values worked out here with Python's integers."""

from fractions import Fraction
from itertools import product
from math import floor, gcd, isqrt, lcm

import pytest

EDGES = [3037000499, 3037000500, 2**31, 2**32 - 1, 2**32, 2**62, 2**63 - 2, 2**63 - 1, 2**63, 2**70]
NATURALS = [0, 1, 2, 3, 7, 10, 62, 63, 64, 65, 255, 256, *EDGES]
INTEGERS = sorted({*NATURALS, *(-n for n in NATURALS)})
RATIONALS = [Fraction(p, q) for p in (-(2**62), -6, -1, 0, 1, 4, 2**62) for q in (1, 3, 4, 2**40)]
VALUES = {"ℕ": NATURALS, "ℤ": INTEGERS, "ℚ": RATIONALS}


def quotient(a, b):
    return (a - a % abs(b)) // b if b else 0


def remainder(a, b):
    return a % abs(b) if b else a


def power(a, b):
    return a**b if abs(a) < 2 or b < 200 else 2**64


OPERATIONS = [
    ("ℕ", "a + b", lambda a, b: a + b),
    ("ℕ", "a - b", lambda a, b: max(a - b, 0)),
    ("ℕ", "a * b", lambda a, b: a * b),
    ("ℕ", "a / b", quotient),
    ("ℕ", "a % b", remainder),
    ("ℕ", "a ^ b", power),
    ("ℕ", "2 ^ a + b ^ 3", lambda a, b: power(2, a) + b**3),
    ("ℕ", "(a + 1) ^ a % (b + 1)", lambda a, b: pow(a + 1, a, b + 1)),
    ("ℕ", "a % 10 * (b % 7) + a / 3", lambda a, b: a % 10 * (b % 7) + a // 3),
    ("ℕ", "a ∣ b", lambda a, b: remainder(b, a) == 0),
    ("ℕ", "Nat.gcd a b", gcd),
    ("ℕ", "Nat.lcm a b", lcm),
    ("ℕ", "Nat.sqrt (a - b)", lambda a, b: isqrt(max(a - b, 0))),
    ("ℕ", "a <<< b", lambda a, b: a and a * power(2, b)),
    ("ℕ", "a >>> b", lambda a, b: a >> b),
    ("ℕ", "(a &&& b) + (a ^^^ b) - (a ||| b) / 2", lambda a, b: (a | b) - (a | b) // 2),
    ("ℕ", "a.testBit b", lambda a, b: bool(a >> b & 1)),
    ("ℕ", "Nat.log2 a + Nat.size b", lambda a, b: max(a.bit_length() - 1, 0) + b.bit_length()),
    ("ℤ", "a + b", lambda a, b: a + b),
    ("ℤ", "a - b", lambda a, b: a - b),
    ("ℤ", "a * b", lambda a, b: a * b),
    ("ℤ", "a / b", quotient),
    ("ℤ", "a % b", remainder),
    ("ℤ", "a / -7 + b % -7", lambda a, b: quotient(a, -7) + b % 7),
    ("ℤ", "-a + |b|", lambda a, b: abs(b) - a),
    ("ℤ", "a ^ b.toNat", lambda a, b: power(a, max(b, 0))),
    ("ℤ", "(-1) ^ a.natAbs * b", lambda a, b: -b if a % 2 else b),
    ("ℤ", "a ^ 5 % b", lambda a, b: remainder(a**5, b)),
    ("ℤ", "a ∣ b", lambda a, b: remainder(b, a) == 0),
    ("ℤ", "(a.land b).xor (a.lor 5)", lambda a, b: (a & b) ^ (a | 5)),
    ("ℤ", "Int.gcd a b", gcd),
    ("ℤ", "max a b - min a 0 * b.sign", lambda a, b: max(a, b) - min(a, 0) * ((b > 0) - (b < 0))),
    ("ℤ", "Even a ↔ Odd b", lambda a, b: (a + b) % 2 == 1),
    ("ℤ", "IsSquare a ∧ a < b", lambda a, b: 0 <= a < b and isqrt(a) ** 2 == a),
    ("ℤ", "a >>> b.toNat", lambda a, b: a >> max(b, 0)),
    ("ℚ", "a + b", lambda a, b: a + b),
    ("ℚ", "a * b - 1", lambda a, b: a * b - 1),
    ("ℚ", "a / b", lambda a, b: a / b if b else b),
    ("ℚ", "a ≤ b", lambda a, b: a <= b),
    ("ℚ", "⌊a⌋ + ⌈b⌉", lambda a, b: floor(a) - floor(-b)),
    ("ℚ", "max a b ^ (-2 : ℤ)", lambda a, b: max(a, b) and max(a, b) ** -2),
]


@pytest.mark.parametrize(
    ("type", "body", "expected"), OPERATIONS, ids=lambda x: x if type(x) is str else ""
)
def test_a_kernel_is_exact_or_gives_up(subject, type, body, expected):
    f = subject(f"def f (a b : {type}) := {body}")
    answered = 0
    for a, b in product(VALUES[type], repeat=2):
        found = f.native(a, b)
        if found != f.GAVE_UP:
            assert found == expected(a, b), (a, b)
            assert isinstance(found, bool) == isinstance(expected(a, b), bool)
            answered += 1
    assert answered > len(VALUES[type]) ** 2 / 10
    assert f.native(2**70, 1) == f.GAVE_UP


def test_primality_is_exact_on_strong_pseudoprimes(subject):
    f = subject("def f (n : ℕ) := n.Prime")
    for n in range(6000):
        assert f.native(n) == (n > 1 and all(n % d for d in range(2, isqrt(n) + 1))), n
    composites = [3215031751, 4759123141, 341550071728321, 3825123056546413051, (2**31 - 1) ** 2]
    assert [f.native(n) for n in composites] == [False] * 5
    assert [f.native(n) for n in (2**31 - 1, 2**32 + 15, 2**61 - 1, 2**63 - 25)] == [True] * 4


def test_factors_around_the_end_of_the_table(subject):
    f = subject("def f (n : ℕ) := n.minFac")
    for n in [*range(2, 300), *range(2048**2 - 40, 2048**2 + 40), 2039**2, 2039 * 2053, 2053**2]:
        assert f.native(n) == next((d for d in range(2, isqrt(n) + 1) if n % d == 0), n)
    assert [f.native(n) for n in (0, 1, 2**61 - 1, 1000003**2)] == [2, 1, 2**61 - 1, f.GAVE_UP]


def test_a_search_for_divisors_within_an_interval(subject):
    f = subject("def f (a b n : ℕ) := ∑ d ∈ Ico a b, if n % d = 0 ∧ d ≠ 4 then d + 1 else 0")
    for a, b, n in product((0, 1, 3, 50), (0, 7, 40, 361, 2000), (0, 1, 97, 360, 720720, 2**40)):
        wanted = (d for d in range(a, b) if remainder(n, d) == 0 and d != 4)
        assert f.native(a, b, n) == sum(d + 1 for d in wanted)


def test_modular_products_do_not_overflow(subject):
    f = subject("def f (n : ℕ) (a b : ZMod (n + 1)) := (a * b - a ^ 3).val")
    for modulus in (1, 2, 97, 2**32 + 1, 2**62 - 57):
        for a, b in product({0, 1 % modulus, modulus // 3, modulus - 1}, repeat=2):
            assert f.native(modulus - 1, a, b) == (a * b - a**3) % modulus
