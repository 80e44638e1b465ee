"""Real numbers that need not be rational, as exact sums of products of atoms.

`√2 + π / 3` is `{√2: 1, π: 1/3}`. Two numbers are equal only when their difference cancels, and
different only when ball arithmetic separates them. Anything between is `Imprecise`. A result that
is seen to be rational is always a `Fraction`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from fractions import Fraction
from functools import cache
from math import floor
from operator import mul
from typing import Any, TypeAlias

from .. import _flint as flint
from ..core.types import NAT, RAT
from ..core.types.algebra import repeat
from ..values import Imprecise, Undecided, check_bits
from ..work import spend

MAX_TERMS = 48
"""A longer sum is kept as a ball alone, which keeps each operation cheap."""
MAX_DEPTH = 10
"""An argument whose functions are nested this deeply is kept as a ball alone."""

BALL_BITS = 320
"""The precision of a number that is kept as a ball alone."""
MAX_PRECISION = 1 << 16
"""The most bits that are spent on telling a number from 0."""

UNITS_PER_TERM = 25
"""The work of one step on one term: a sum of fractions, and the hash of a product."""
WORKING_BITS = 128
"""The precision of sums and integrals. They aim at half of it, and lose some to cancellation."""

_guessing = ContextVar("guessing", default=False)

Real: TypeAlias = "Fraction | Sum"
Product: TypeAlias = "frozenset[tuple[Atom, Fraction]]"
ONE: Product = frozenset()


class Atom:
    """A number that is not taken apart, such as `π` or `sin 1`. Equal keys mean equal values.

    `enclose` gives its ball at the current precision. `rule` says that a power of the atom is
    another number, as `(2, 1 - cos x ^ 2)` does for `sin x`. Only a `positive` atom takes a
    fractional power. Products of `independent` atoms are linearly independent over ℚ.
    """

    def __init__(
        self,
        key: Any,
        text: str | None,
        enclose: Callable[[], Any],
        *,
        argument: Any = None,
        positive: bool = False,
        independent: bool = False,
        rule: tuple[int, Real] | None = None,
    ) -> None:
        self.key = key
        self.text = text
        self.argument = argument
        self.positive = positive
        self.independent = independent
        self.rule = rule
        self.depth: int = 1 + (argument.depth if isinstance(argument, Sum) else 0)
        self._enclose = enclose
        self._hash = hash(key)
        self._balls: dict[tuple[int, bool], Any] = {}

    def ball(self) -> Any:
        key = flint.ctx.prec, _guessing.get()
        if key not in self._balls:
            self._balls[key] = self._enclose()
        return self._balls[key]

    def power(self, exponent: Fraction | int = 1) -> Real:
        return product(Fraction(1), {self: Fraction(exponent)})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Atom) and self.key == other.key

    def __hash__(self) -> int:
        return self._hash


class Sum:
    """A real number that is not known to be rational. It mixes with `Fraction` and `int`."""

    __slots__ = ("terms",)

    def __init__(self, terms: dict[Product, Fraction]) -> None:
        self.terms = terms

    def atoms(self) -> Iterator[Atom]:
        return (atom for factors in self.terms for atom, _ in factors)

    @property
    def depth(self) -> int:
        return max(atom.depth for atom in self.atoms())

    @property
    def irrational(self) -> bool:
        """True only if it is known to be. Its terms are then the only way to write it."""
        return all(atom.independent for atom in self.atoms())

    def __add__(self, other: Any) -> Real:
        return total((self, other))

    def __neg__(self) -> Sum:
        return Sum({factors: -weight for factors, weight in self.terms.items()})

    def __sub__(self, other: Any) -> Real:
        return total((self, -other))

    def __rsub__(self, other: Any) -> Real:
        return total((-self, other))

    def __mul__(self, other: Any) -> Real:
        theirs = terms_of(other)
        if len(self.terms) * len(theirs) > 8 * MAX_TERMS:
            return as_ball(self) * as_ball(other)
        return total(
            _times(factors, other_factors, weight * other_weight)
            for factors, weight in self.terms.items()
            for other_factors, other_weight in theirs.items()
        )

    __radd__ = __add__
    __rmul__ = __mul__

    def __abs__(self) -> Real:
        return -self if sign(self) < 0 else self

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Sum | Fraction | int) and sign(self - other) == 0

    def __lt__(self, other: Any) -> bool:
        return sign(self - other) < 0

    def __le__(self, other: Any) -> bool:
        return sign(self - other) <= 0

    def __gt__(self, other: Any) -> bool:
        return sign(self - other) > 0

    def __ge__(self, other: Any) -> bool:
        return sign(self - other) >= 0

    def __bool__(self) -> bool:
        return sign(self) != 0

    def __hash__(self) -> int:
        if not self.irrational:
            raise Imprecise("a real number that may or may not equal another")
        return hash(key_of(self))

    def __floor__(self) -> int:

        for ball in balls(self):
            if ball.is_finite():
                mantissa, exponent = ball.mid().man_exp()
                check_bits(int(exponent) + int(mantissa).bit_length())
                with flint.ctx.workprec(ball.bits() + BALL_BITS):
                    if (whole := ball.floor().unique_fmpz()) is not None:
                        return int(whole)
        raise Imprecise("a real number is too close to an integer to be rounded")

    def __ceil__(self) -> int:
        return -floor(-self)


def terms_of(x: Any) -> dict[Product, Fraction]:
    return x.terms if isinstance(x, Sum) else {ONE: Fraction(x)} if x else {}


def key_of(x: Real) -> Any:
    """Hashable, and equal for two numbers only if they are written alike."""
    return frozenset(x.terms.items()) if isinstance(x, Sum) else x


def total(parts: Iterable[Any]) -> Real:
    terms: dict[Product, Fraction] = {}
    for part in parts:
        for factors, weight in terms_of(part).items():
            spend(UNITS_PER_TERM)
            if weight := terms.pop(factors, 0) + weight:
                terms[factors] = weight
    if terms.keys() <= {ONE}:
        return terms.get(ONE, Fraction(0))
    return Sum(terms) if len(terms) <= MAX_TERMS else as_ball(Sum(terms))


def product(weight: Fraction, powers: dict[Atom, Fraction]) -> Real:
    """`weight` times the powers of atoms, with each atom's rule applied."""
    spend(UNITS_PER_TERM * (1 + 2 * len(powers)))
    kept, spilled = [], []
    for atom, exponent in powers.items():
        if atom.rule:
            order, value = atom.rule
            times = exponent // order
            if isinstance(value, Fraction):
                weight *= RAT.pow(value, times, NAT)
                exponent -= times * order
            elif 0 < times <= MAX_TERMS:
                spilled += [value] * times
                exponent -= times * order
        if exponent:
            kept.append((atom, exponent))
    check_bits(weight.numerator.bit_length() + weight.denominator.bit_length())
    result: Real = Sum({frozenset(kept): weight}) if kept else weight
    for value in spilled:
        result = result * value
    return result


def _times(left: Product, right: Product, weight: Fraction) -> Real:
    powers = dict(left)
    for atom, exponent in right:
        powers[atom] = powers.get(atom, 0) + exponent
    return product(weight, powers)


def ball_of(x: Any) -> Any:
    """An enclosure at flint's current precision."""
    result = flint.arb(0)
    for factors, weight in terms_of(x).items():
        term = flint.arb(flint.fmpq(weight.numerator, weight.denominator))
        for atom, exponent in factors:
            if exponent.denominator == 1:
                term *= whole_power(atom.ball(), exponent.numerator)
            else:
                term *= atom.ball() ** ball_of(exponent)
        result += term
    return result


def whole_power(ball: Any, exponent: int) -> Any:
    """FLINT's own power of a ball that holds 0 is not finite."""
    if exponent > 0 and ball.contains(0):
        return repeat(mul, flint.arb(1), ball, exponent)
    return ball**exponent


def ball_at(x: Real, bits: int) -> Any:
    spend(_extent(x) * (UNITS_PER_TERM + int((bits / 40) ** 1.6)))
    with flint.ctx.workprec(bits):
        return ball_of(x)


def _extent(x: Any) -> int:
    """How many terms and atoms a ball is made from, whichever of them remember their own."""
    if not isinstance(x, Sum):
        return 1
    return len(x.terms) + sum(atom.depth for atom in x.atoms())


def enclosed(key: Any, enclose: Callable[[], Any], guess: Callable[[], Any] | None = None) -> Real:
    """A number that is known only by a ball, which is worked out when it is first needed.

    `enclose` is rigorous, and may be wide or raise `Undecided`. `guess` need not be rigorous: only
    `guessed_ball` ever sees it, so no comparison of reals can rest on it.
    """

    @cache
    def ball(compute: Callable[[], Any]) -> Any:
        token = _guessing.set(False)
        try:
            with flint.ctx.workprec(WORKING_BITS):
                return compute()
        except Undecided:
            return flint.arb.nan()
        finally:
            _guessing.reset(token)

    def best() -> Any:
        sure = ball(enclose)
        if guess is None or not _guessing.get() or sure.rel_accuracy_bits() > WORKING_BITS // 4:
            return sure
        likely = ball(guess)
        is_better = likely.is_finite() and likely.overlaps(sure) and not likely.rad() > sure.rad()
        return likely if is_better else sure

    return Atom(("enclosed", key), None, best).power()


def guessed_ball(x: Real) -> Any:
    """A ball that very likely holds the number. It is evidence, and never grounds for a verdict."""
    token = _guessing.set(True)
    try:
        return ball_at(x, WORKING_BITS)
    finally:
        _guessing.reset(token)


def balls(x: Sum) -> Iterator[Any]:
    """Ever tighter enclosures, as far as the size of the number makes them worth having."""
    yield ball_at(x, 96)
    size = max(w.numerator.bit_length() + w.denominator.bit_length() for w in x.terms.values())
    ball = ball_at(x, min(BALL_BITS + 2 * size, MAX_PRECISION))
    yield ball
    if ball.is_finite() and ball.rad() > 2.0**-64:
        mantissa, exponent = ball.abs_upper().man_exp()
        magnitude = int(exponent) + int(mantissa).bit_length()
        yield ball_at(x, min(BALL_BITS + 2 * size + 2 * abs(magnitude), MAX_PRECISION))


def as_ball(x: Real) -> Real:
    """The same number, with its structure forgotten."""
    if not isinstance(x, Sum):
        return x
    ball = ball_at(x, BALL_BITS)
    return Atom(("ball", object()), None, lambda: ball).power()


def sign(x: Real) -> int:
    if not isinstance(x, Sum):
        return (x > 0) - (x < 0)
    if all(atom.positive for atom in x.atoms()):
        signs = {weight > 0 for weight in x.terms.values()}
        if len(signs) == 1:
            return 1 if True in signs else -1
    for ball in balls(x):
        if ball > 0 or ball < 0:  # a ball is only above or below when all of it is
            return 1 if ball > 0 else -1
        if not ball.is_finite() and any(atom.key[0] == "enclosed" for atom in x.atoms()):
            raise Imprecise("no bound is known for a sum or an integral")
    raise Imprecise("two real numbers are too close to be told apart")


def exact_text(x: Real) -> str | None:
    """Lean text, unless part of the number is only a ball or the text would be long."""
    if not isinstance(x, Sum):
        return RAT.show(x)
    if len(x.terms) > 6 or any(atom.text is None for atom in x.atoms()):
        return None
    terms = sorted((sorted(map(_factor_text, f)), weight) for f, weight in x.terms.items())
    text = " + ".join(_term_text(*term) for term in terms).replace("+ -", "- ")
    return text if len(text) <= 100 else None


def _factor_text(factor: tuple[Atom, Fraction]) -> str:
    atom, exponent = factor
    if exponent == Fraction(1, 2):
        return f"√({atom.text})" if str(atom.text).startswith("Real.") else f"√{atom.text}"
    if exponent == 1:
        return str(atom.text)
    whole = exponent.denominator == 1 and exponent > 0
    return f"{atom.text} ^ {exponent}" if whole else f"{atom.text} ^ ({exponent} : ℝ)"


def _term_text(factors: list[str], weight: Fraction) -> str:
    if factors and abs(weight) == 1:
        return "-" * (weight < 0) + " * ".join(factors)
    return " * ".join([RAT.show(weight), *factors])


def show(x: Real) -> str:
    if not isinstance(x, Sum):
        return RAT.show(x)
    ball = next((ball for ball in balls(x) if ball.rel_accuracy_bits() > 48), None)
    if ball is None and not ball_at(x, BALL_BITS).is_finite():
        return exact_text(x) or "a real number that could not be computed"
    digits = (ball_at(x, BALL_BITS) if ball is None else ball).str(12, radius=ball is None)
    text = exact_text(x)
    return f"{text} /- {digits} -/" if text else f"≈ {digits}"
