"""Continuity and derivatives of functions of a real variable."""

from __future__ import annotations

from collections.abc import Sequence

from ..base import LeanType
from ..junk import Found, JunkRule
from ..registry import alias
from ..sets.set_values import LeanSet
from ..sources import symbolic
from ..values import Function, TooLarge, Undecided, Value, for_all
from ._holomorphic import complex_derivative, is_entire
from .calculus import derivatives as calculus
from .calculus.derivatives import BOTH_SIDES, derivative_at, derived, sides_within
from .complexes import COMPLEX
from .formulas.algebra import derivative
from .formulas.nodes import ONE, Formula, value_at
from .limits import coordinates
from .numerics import all_equal
from .reading import POINT, indicator, parts_of

MAX_DERIVATIVES = 40
"""Formulas grow with each, and work runs out sooner for most."""


def _parts(
    domain: LeanType, codomain: LeanType, f: Function, field: LeanType | None = None
) -> list[Formula]:
    if (
        domain.head != "Real"
        or codomain.head not in ("Real", "Complex")
        or field not in (None, domain)
    ):
        raise Undecided(f"functions from {domain} to {codomain} are not analysed")
    return parts_of(f, domain, codomain)


def _sides(s: LeanSet | None, x: Value) -> Sequence[int]:
    return BOTH_SIDES if s is None else sides_within(indicator(s), POINT, x)


def _inside(s: LeanSet | None) -> Formula:
    return ONE if s is None else indicator(s)


def continuous_at(
    X: LeanType, Y: LeanType, f: Function, x: Value, s: LeanSet | None = None
) -> bool:
    parts = _parts(X, Y, f)
    return for_all(parts, lambda part: calculus.is_continuous_at(part, POINT, x, _sides(s, x)))


def continuous_on(X: LeanType, Y: LeanType, f: Function, s: LeanSet | None = None) -> bool:
    return for_all(_parts(X, Y, f), lambda part: calculus.is_continuous_on(part, POINT, _inside(s)))


def uniformly_continuous_on(X: LeanType, Y: LeanType, f: Function, s: LeanSet) -> bool:
    parts = _parts(X, Y, f)
    return for_all(parts, lambda part: calculus.is_uniformly_continuous_on(part, POINT, _inside(s)))


def _slope(parts: list[Formula], x: Value, sides: Sequence[int]) -> list[Value] | None:
    found = [derivative_at(part, POINT, x, sides) for part in parts]
    return None if any(part is None for part in found) else found


def _value(F: LeanType, parts: list[Value] | None) -> Value:
    if parts is None:
        return F.of_nat(0)
    return tuple(parts) if F.head == "Complex" else parts[0]


def _no_derivative(k: LeanType, F: LeanType, f: Function, x: Value) -> Found:
    why = f"there is no derivative at {k.show(x)}, so `deriv` is 0"
    return None if differentiable_at(k, k, F, f, x) else ("no-limit", why)


@symbolic("deriv {k F : Type} [Operations F] (f : k → F) (x : k) : F", JunkRule(_no_derivative))
def deriv(k: LeanType, F: LeanType, f: Function, x: Value) -> Value:
    if k == F == COMPLEX:
        return complex_derivative(f, x) or F.of_nat(0)
    return _value(F, _slope(_parts(k, F, f), x, BOTH_SIDES))


@symbolic("derivWithin {k F : Type} [Operations F] (f : k → F) (s : Set k) (x : k) : F")
def deriv_within(k: LeanType, F: LeanType, f: Function, s: LeanSet, x: Value) -> Value:
    parts, sides = _parts(k, F, f), _sides(s, x)
    return _value(F, _slope(parts, x, sides) if sides else None)


@symbolic("iteratedDeriv {k F : Type} [Operations F] (n : ℕ) (f : k → F) (x : k) : F")
def iterated_deriv(k: LeanType, F: LeanType, n: int, f: Function, x: Value) -> Value:
    if n <= 1:
        return deriv(k, F, f, x) if n else f(x)
    if n > MAX_DERIVATIVES:
        raise TooLarge(f"more than {MAX_DERIVATIVES} derivatives")
    parts = _parts(k, F, f)
    if not all(calculus.is_smooth_at(part, POINT, x) for part in parts):
        if len(parts) > 1:
            raise Undecided("a complex function is not smooth at a point")
        (only,) = parts
        for _ in range(n):
            only = derived(only, POINT)
        return value_at(only, POINT, x)
    for _ in range(n):
        parts = [derivative(part, POINT)[0] for part in parts]
    return _value(F, [value_at(part, POINT, x) for part in parts])


def _has_derivative(
    name: str, k: LeanType, F: LeanType, f: Function, slope: Value, x: Value, s: LeanSet | None
) -> bool:
    parts, sides = _parts(k, F, f), _sides(s, x)
    found = _slope(parts, x, sides) if sides else coordinates(F, slope)
    return found is not None and all_equal(name, found, coordinates(F, slope))


@symbolic("HasDerivAt {k F : Type} [Operations F] (f : k → F) (f' : F) (x : k) : Prop")
def has_derivative(k: LeanType, F: LeanType, f: Function, f_: Value, x: Value) -> bool:
    if k == F == COMPLEX:
        found = complex_derivative(f, x)
        return found is not None and all_equal("HasDerivAt", [*found], [*f_])
    return _has_derivative("HasDerivAt", k, F, f, f_, x, None)


@symbolic(
    "HasDerivWithinAt {k F : Type} [Operations F] (f : k → F) (f' : F) (s : Set k) (x : k) : Prop"
)
def has_derivative_within(
    k: LeanType, F: LeanType, f: Function, f_: Value, s: LeanSet, x: Value
) -> bool:
    return _has_derivative("HasDerivWithinAt", k, F, f, f_, x, s)


def _differentiable_at(parts: list[Formula], x: Value, s: LeanSet | None = None) -> bool:
    return for_all(parts, lambda part: calculus.is_differentiable_at(part, POINT, x, _sides(s, x)))


def _differentiable_on(parts: list[Formula], s: LeanSet | None = None) -> bool:
    return for_all(parts, lambda part: calculus.is_differentiable_on(part, POINT, _inside(s)))


_OVER = "(k : Type) {E F : Type} [Operations E] [Operations F]"
symbolic(f"Differentiable {_OVER} (f : E → F) : Prop")(
    lambda k, E, F, f: (
        is_entire(f) if k == E == F == COMPLEX else _differentiable_on(_parts(E, F, f, k))
    )
)
symbolic(f"DifferentiableOn {_OVER} (f : E → F) (s : Set E) : Prop")(
    lambda k, E, F, f, s: _differentiable_on(_parts(E, F, f, k), s)
)
symbolic(f"DifferentiableWithinAt {_OVER} (f : E → F) (s : Set E) (x : E) : Prop")(
    lambda k, E, F, f, s, x: _differentiable_at(_parts(E, F, f, k), x, s)
)


@symbolic(f"DifferentiableAt {_OVER} (f : E → F) (x : E) : Prop")
def differentiable_at(k: LeanType, E: LeanType, F: LeanType, f: Function, x: Value) -> bool:
    if k == E == F == COMPLEX:
        return complex_derivative(f, x) is not None
    return _differentiable_at(_parts(E, F, f, k), x)


alias("ContDiff.infinity : WithTop ENat", "((⊤ : ENat) : WithTop ENat)")


def _smoothness(n: Value) -> calculus.Test:
    """`n` is a number, or `∞` for smooth, or `⊤` for analytic."""
    return calculus.smoothness(n[0][0] if n and n[0] else None)


def _smooth_on(parts: list[Formula], n: Value, s: LeanSet | None = None) -> bool:
    def holds(f: Formula) -> bool:
        is_analytic = derivative(f, POINT)[1] is ONE
        return is_analytic or calculus.holds_on(f, POINT, _inside(s), _smoothness(n))

    return for_all(parts, holds)


_SMOOTH = f"{_OVER} (n : WithTop ENat) (f : E → F)"
symbolic(f"ContDiff {_SMOOTH} : Prop")(lambda k, E, F, n, f: _smooth_on(_parts(E, F, f, k), n))
symbolic(f"ContDiffOn {_SMOOTH} (s : Set E) : Prop")(
    lambda k, E, F, n, f, s: _smooth_on(_parts(E, F, f, k), n, s)
)
symbolic(f"ContDiffAt {_SMOOTH} (x : E) : Prop")(
    lambda k, E, F, n, f, x: for_all(
        _parts(E, F, f, k), lambda part: _smoothness(n)(part, POINT, x, BOTH_SIDES)
    )
)
