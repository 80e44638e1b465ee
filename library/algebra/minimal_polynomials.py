"""Minimal polynomials, and integral and algebraic elements."""

from __future__ import annotations

from itertools import product

from ..base import LeanType
from ..classes import holds
from ..registry import alias, define
from ..values import Undecided, Value
from ..work import spend
from ._coefficients import Coefficients, trimmed
from ._coordinates import over_field, vanishing


@define("minpoly (K : Type) {A : Type} [Algebra K A] (x : A) : Polynomial K", undecidable=True)
def minimal_polynomial(K: LeanType, A: LeanType, x: Value) -> Coefficients:
    """Over a ring that is no field, Mathlib chooses among the monic ones of least degree."""
    if not holds("Field", K):
        raise Undecided(f"a minimal polynomial over {K}")
    zero, one = K.of_nat(0), K.of_nat(1)
    power = A.of_nat(1)
    if not K.finite and (frame := over_field(K, A)):
        powers = []
        while True:
            powers.append(frame.of(power))
            units = [
                [one if i == j else zero for j in range(len(powers))] for i in range(len(powers))
            ]
            for found in vanishing(K, zip(powers, units, strict=True)):
                return tuple(K.div(each, found[-1]) for each in found)
            power = A.mul(power, x)
    if not A.finite:
        raise Undecided(f"a minimal polynomial in {A}")
    lower: dict[Value, Coefficients] = {A.of_nat(0): ()}
    while power not in lower:
        spend(10 * len(lower) * K.cardinality())
        steps = [(r, A.smul(r, power, K)) for r in K.values]
        lower = {A.add(y, z): (*lower[y], r) for y, (r, z) in product(lower, steps)}
        power = A.mul(power, x)
    return trimmed(K, (*map(K.neg, lower[power]), one))


@define("IsIntegral (R : Type) {A : Type} [Algebra R A] (x : A) : Prop", undecidable=True)
def is_integral(R: LeanType, A: LeanType, x: Value) -> bool:
    """In a finite ring two powers agree, and so `X ^ m - X ^ n` will do."""
    return A.finite or bool(minimal_polynomial(R, A, x))


@define("IsAlgebraic (R : Type) {A : Type} [Algebra R A] (x : A) : Prop", undecidable=True)
def is_algebraic(R: LeanType, A: LeanType, x: Value) -> bool:
    return R.of_nat(0) != R.of_nat(1) and is_integral(R, A, x)


alias("Transcendental (R : Type) {A : Type} [Algebra R A] (x : A) : Prop", "¬ IsAlgebraic R x")
