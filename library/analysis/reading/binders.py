"""Rules for sums, products, derivatives and integrals inside a formula."""

from __future__ import annotations

from functools import partial, reduce

from ....spec.terms import App, Const, Lam, Var, spine
from ....spec.traverse import free_variables
from ...base import LeanType
from ...core.types import INT, NAT
from ..calculus.derivatives import derived
from ..calculus.inner_integrals import PartialIntegral, WholeIntegral
from ..calculus.series import PartialProduct, PartialSum
from ..formulas import functions as fn
from ..formulas import nodes
from ..formulas.complexes import Pair
from ..formulas.nodes import ONE, ZERO, Formula, substituted
from ..reals import REAL
from .expressions import NUMBERS, Bound, Expression, Known, Pending, Unreadable
from .reader import choice, pair, real, rule, truth
from .sets import belongs

MAX_TERMS = 64
"""A sum over a known set is written out, up to this length."""
MAX_DERIVATIVES = 8
"""Each derivative of a product may double the length of a formula."""


def _application(expression: Expression) -> tuple[str | None, list[Expression]]:
    if not isinstance(expression, Pending):
        raise Unreadable
    name, args = spine(expression.term)
    if name is None or not expression.scope.evaluator.is_library(name):
        raise Unreadable
    return name, [*map(expression.scope, args)]


def _span(s: Expression) -> tuple[Formula, Formula, list[Expression]]:
    """For a finite set of integers: `low` and `high` with `low ≤ i < high`, and further tests."""
    name, args = _application(s)
    if name == "Finset.filter":
        low, high, tests = _span(args[-1])
        return low, high, [*tests, args[-2]]
    if name == "Finset.range":
        return ZERO, real(args[0], NAT), []
    if name == "Finset.univ":
        return _span_of_type(args[0])
    kind = (name or "").removeprefix("Finset.I").removeprefix("Set.I")
    if kind not in ("cc", "co", "oc", "oo", "ic", "io") or args[0].fixed() not in (NAT, INT):
        raise Unreadable
    if kind[0] == "i" and args[0].fixed() != NAT:
        raise Unreadable
    low = ZERO if kind[0] == "i" else real(args[1], INT) + (kind[0] == "o")
    return low, real(args[-1], INT) + (kind[1] == "c"), []


def _span_of_type(type: Expression) -> tuple[Formula, Formula, list[Expression]]:
    """The same for `Fin n`, or for a set that is used as a type, as in `∑ i : Set.Icc 1 n, …`."""
    name, args = _application(type)
    if name == "Fin":
        return ZERO, real(args[0], NAT), []
    if name == "Subtype" and isinstance(test := args[1], Pending):
        match test.term:
            case Lam(binder, App(Const("Membership.mem"), (_, _, s, Var(member)))) if (
                member == binder.name and member not in free_variables(s)
            ):
                return _span(test.scope(s))
    raise Unreadable


def _big(is_sum: bool, type: LeanType, ι: Expression, M: Expression, *args: Expression) -> Pair:
    s, f, *more = args
    unit = Pair(ZERO if is_sum else ONE)
    if type.head not in (*NUMBERS, "Complex") or type.head == "Fin":
        raise Unreadable
    if not s.bounds and len(members := s.fixed()) <= MAX_TERMS:
        found = (pair(f.applied(Known(member), *more), type) for member in members)
        return reduce(Pair.__add__ if is_sum else Pair.__mul__, found, unit)
    low, high, tests = _span(s)
    i = nodes.variable(True, low.nonnegative, low.positive)
    index = Bound(i, INT)
    body = pair(f.applied(index, *more), type)
    for test in tests:
        body = choice(truth(test.applied(index)), body, unit)
    if is_sum:
        return Pair(*(PartialSum(i).over(part, low, high) for part in (body.re, body.im)))
    if body.im is not ZERO:
        raise Unreadable
    return Pair(PartialProduct(i).over(body.re, low, high))


rule("Finset.sum", 4)(partial(_big, True))
rule("Finset.prod", 4)(partial(_big, False))


@rule("harmonic", 1)
def _harmonic(_: LeanType, n: Expression) -> Formula:
    i = nodes.variable(True, True)
    return PartialSum(i).over((i + 1) ** -1, ZERO, real(n, NAT))


def _derivative(
    type: LeanType, field: Expression, f: Expression, x: Expression, times: int
) -> Pair:
    if field.fixed() != REAL or times > MAX_DERIVATIVES:
        raise Unreadable
    t = nodes.variable()
    found = real(f.applied(Bound(t, REAL)), type)
    for _ in range(times):
        found = derived(found, t)
    return Pair(substituted(found, {t: real(x, REAL)}))


rule("deriv", 4)(lambda type, field, F, f, x: _derivative(type, field, f, x, 1))
rule("iteratedDeriv", 5)(lambda type, field, F, n, f, x: _derivative(type, field, f, x, n.fixed()))


def _integral(type: LeanType, f: Expression, low: Formula, high: Formula) -> Formula:
    t = nodes.variable()
    return PartialIntegral(t).over(real(f.applied(Bound(t, REAL)), type), low, high)


def _need_lebesgue(measure: Expression) -> None:
    if not measure.fixed().is_length:
        raise Unreadable


@rule("intervalIntegral", 6)
def _over_interval(type: LeanType, E: Expression, m: Expression, *args: Expression) -> Formula:
    f, low, high, measure, *_ = args
    _need_lebesgue(measure)
    return _integral(type, f, real(low, REAL), real(high, REAL))


@rule("MeasureTheory.integral", 5)
def _over_set(type: LeanType, *args: Expression) -> Formula:
    *_, measure, f = args
    name, parts = _application(measure)
    if name != "MeasureTheory.Measure.restrict":
        raise Unreadable
    _need_lebesgue(parts[-2])
    s = parts[-1]
    if isinstance(s, Pending) and spine(s.term)[0] in ("Set.Icc", "Set.Ico", "Set.Ioc", "Set.Ioo"):
        low, high = (real(end, REAL) for end in _application(s)[1][1:])
        return fn.choice(fn.less(low, high), _integral(type, f, low, high), ZERO)
    t = nodes.variable()
    point = Bound(t, REAL)
    body = fn.choice(belongs(s, point), real(f.applied(point), type), ZERO)
    return WholeIntegral(t).over(body, ZERO, ZERO)
