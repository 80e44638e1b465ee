"""How far the terms of a formal series or product agree with a constant.

`1 + X ^ (2 * m)` is 1 modulo `X ^ (2 * m)`. Once that exponent has passed `k` for good, no further
factor changes the coefficient of `X ^ k`.
"""

from __future__ import annotations

from typing import NamedTuple

from ....spec.terms import head, spine
from ...base import LeanType
from ...core.types import NAT
from ...kleene import UNGUARDED
from ...values import PROBES, Function, Unsupported, Value
from ..formulas import functions as fn
from ..formulas.algebra import collected
from ..formulas.nodes import ZERO, Formula, constant, variable
from ..growth.ends import COUNT
from .expressions import Bound, Expression, Known, Pending, Unreadable
from .reader import Rules, real, rule, truth, unfolded

_RULES: Rules = {}


class Congruence(NamedTuple):
    """A power series is `constant` modulo `X ^ order`. With no order, it is that constant."""

    constant: Value
    order: Formula | None


def congruence_of(f: Function, type: LeanType, index: LeanType, at: Formula) -> Congruence:
    return _read(Known(f).applied(Bound(at, index)), type)


def _nothing(type: LeanType) -> Congruence:
    return Congruence(type.args[0].of_nat(0), ZERO)


def _is_zero(a: Congruence, type: LeanType) -> bool:
    return a.constant == type.args[0].of_nat(0)


def _read(expression: Expression, type: LeanType) -> Congruence:
    try:
        if not expression.bounds:
            series, zero = expression.fixed(), type.args[0].of_nat(0)
            if series.exact is not None and len(series.exact) <= 1:
                return Congruence(series[0], None)
            order = next((k for k in range(1, PROBES) if series[k] != zero), PROBES)
            return Congruence(series[0], constant(order))
        found = unfolded(expression, (), type, _RULES)
        return found if isinstance(found, Congruence) else _read(found, type)
    except (Unreadable, Unsupported, RecursionError, *UNGUARDED):
        return _nothing(type)


def _least(a: Congruence, b: Congruence) -> Formula | None:
    return fn.minimum(a.order, b.order) if a.order and b.order else a.order or b.order


def _sum(method: str) -> None:
    @rule(f"{method.title()}.{method}", 3, _RULES)
    def read(type: LeanType, α: Expression, left: Expression, right: Expression) -> Congruence:
        a, b = _read(left, type), _read(right, type)
        return Congruence(getattr(type.args[0], method)(a.constant, b.constant), _least(a, b))


_sum("add")
_sum("sub")


@rule("Neg.neg", 2, _RULES)
def _negated(type: LeanType, α: Expression, inner: Expression) -> Congruence:
    a = _read(inner, type)
    return Congruence(type.args[0].neg(a.constant), a.order)


@rule("Mul.mul", 3, _RULES)
def _product(type: LeanType, α: Expression, left: Expression, right: Expression) -> Congruence:
    a, b = _read(left, type), _read(right, type)
    orders = [part.order for part in (a, b) if _is_zero(part, type)]
    if not orders:
        return Congruence(type.args[0].mul(a.constant, b.constant), _least(a, b))
    known = [order for order in orders if order]
    return Congruence(_nothing(type).constant, sum(known, ZERO) if known == orders else None)


@rule("HSMul.hSMul", 4, _RULES)
def _scaled(
    type: LeanType, α: Expression, β: Expression, c: Expression, inner: Expression
) -> Congruence:
    a = _read(inner, type)
    return a if _is_zero(a, type) else _nothing(type)


@rule("HPow.hPow", 4, _RULES)
def _power(
    type: LeanType, α: Expression, β: Expression, base: Expression, n: Expression
) -> Congruence:
    a, ring = _read(base, type), type.args[0]
    if β.fixed() != NAT:
        raise Unreadable
    if real(n, NAT) is ZERO:
        return Congruence(ring.of_nat(1), None)
    if _is_zero(a, type):
        return Congruence(a.constant, real(n, NAT) * (a.order or 1))
    if a.constant == ring.of_nat(1):
        return a
    return Congruence(ring.pow(a.constant, n.fixed(), NAT), a.order)


@rule("Inv.inv", 2, _RULES)
def _inverse(type: LeanType, α: Expression, inner: Expression) -> Congruence:
    a = _read(inner, type)
    return (
        _nothing(type) if _is_zero(a, type) else a._replace(constant=type.args[0].inv(a.constant))
    )


@rule("PowerSeries.invOfUnit", 3, _RULES)
def _inverse_of_unit(type: LeanType, R: Expression, inner: Expression, u: Expression) -> Congruence:
    a = _read(inner, type)
    return a if a.constant == u.fixed() == type.args[0].of_nat(1) else _nothing(type)


@rule("Ring.inverse", 2, _RULES)
def _ring_inverse(type: LeanType, α: Expression, inner: Expression) -> Congruence:
    a = _read(inner, type)
    return a if a.constant == type.args[0].of_nat(1) else _nothing(type)


@rule("Polynomial.toPowerSeries", 2, _RULES)
def _monomial(type: LeanType, R: Expression, p: Expression) -> Congruence:
    if not isinstance(p, Pending) or head(p.term) != "Polynomial.monomial":
        raise Unreadable
    return Congruence(_nothing(type).constant, real(p.scope(spine(p.term)[1][1]), NAT))


@rule("tsum", 4, _RULES)
def _inner_sum(
    type: LeanType, α: Expression, β: Expression, standard: Expression, f: Expression
) -> Congruence:
    """An inner sum is read if the orders of its later terms are a rising polynomial."""
    if β.fixed() != NAT:
        raise Unreadable
    j = variable(integer=True, nonnegative=True)
    first, later = (_read(f.applied(Bound(at, NAT)), type) for at in (ZERO, j + 1))
    weights = collected(later.order, j) if later.order and _is_zero(later, type) else None
    if not weights or len(weights) < 2 or not weights[-1].positive:
        raise Unreadable
    if not all(weight.nonnegative for weight in weights[1:]):
        raise Unreadable
    return Congruence(first.constant, _least(first, later._replace(order=weights[0])))


@rule("ite", 4, _RULES)
def _if(type: LeanType, α: Expression, c: Expression, *branches: Expression) -> Congruence:
    a, b = (_read(branch, type) for branch in branches)
    if a.constant != b.constant:
        # The first few terms are often special. Claim nothing for them.
        a, b = (b._replace(order=ZERO), b) if b.order is not ZERO else (a, a._replace(order=ZERO))
    if not (a.order or b.order):
        return a
    # A branch that is the constant itself agrees with it as far as one likes.
    return Congruence(a.constant, fn.choice(truth(c), a.order or COUNT, b.order or COUNT))
