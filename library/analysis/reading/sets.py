"""Membership in a set of numbers, as a formula."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce

from ...base import LeanType
from ...sets.intervals import OPEN, Interval
from ...sets.set_values import LeanSet
from ..formulas import functions as fn
from ..formulas.complexes import Pair
from ..formulas.nodes import ONE, ZERO, Formula, constant
from .expressions import Expression, Known, Unreadable
from .reader import choice, pair, real, rule, truth

MAX_LISTED = 40
"""A longer list of members is kept as a call."""


def membership(s: LeanSet, item: Expression) -> Formula:
    if s.element.head == "ENNReal":  # an end or a member may be infinite
        return truth(Known(s.contains).applied(item))
    match s.shape:
        case ("union", a, b):
            return fn.either(membership(a, item), membership(b, item))
        case ("intersection", a, b):
            return fn.both(membership(a, item), membership(b, item))
        case ("complement", a):
            return fn.negation(membership(a, item))
        case ("point", value) if s.element.head != "Complex":
            return fn.equal(real(item, s.element), constant(value))
        case ("interval", Interval(_, low, high, has_low, has_high)):
            ends = (None if end is OPEN else constant(end) for end in (low, high))
            return _between(real(item, s.element), *ends, has_low=has_low, has_high=has_high)
    if s.listed and len(s.members()) <= MAX_LISTED and s.element.head != "Complex":
        x = real(item, s.element)
        return reduce(fn.either, (fn.equal(x, constant(m)) for m in sorted(s.members())), ZERO)
    return truth(Known(s.contains).applied(item))


def _between(
    x: Formula, low: Formula | None, high: Formula | None, *, has_low: bool, has_high: bool
) -> Formula:
    above = ONE if low is None else (fn.at_most if has_low else fn.less)(low, x)
    return fn.both(above, ONE if high is None else (fn.at_most if has_high else fn.less)(x, high))


@rule("Membership.mem", 4)
def _member(_: LeanType, α: Expression, γ: Expression, s: Expression, a: Expression) -> Formula:
    if γ.fixed().head == "Finset":
        return membership(LeanSet.of(α.fixed(), s.fixed()), a)
    if γ.fixed().head != "Set":
        raise Unreadable
    return belongs(s, a)


def belongs(s: Expression, item: Expression) -> Formula:
    return truth(s.applied(item)) if s.bounds else membership(s.fixed(), item)


def _combined(
    meaning: Callable[..., Formula], _: LeanType, α: Expression, *args: Expression
) -> Formula:
    *sets, item = args
    if α.fixed().head != "Set":
        raise Unreadable
    return meaning(*(belongs(s, item) for s in sets))


rule("Union.union", 4)(partial(_combined, fn.either))
rule("Inter.inter", 4)(partial(_combined, fn.both))
rule("SDiff.sdiff", 4)(partial(_combined, lambda p, q: fn.both(p, fn.negation(q))))
rule("Compl.compl", 3)(partial(_combined, fn.negation))


@rule("setOf", 3)
def _set_of(_: LeanType, α: Expression, p: Expression, a: Expression) -> Expression:
    return p.applied(a)


def _interval(name: str) -> None:
    has_low, has_high = name[1] == "c", name[2] == "c"

    @rule(f"Set.{name}", 3 + ("i" not in name))
    def read(_: LeanType, α: Expression, *args: Expression) -> Formula:
        *ends, x = (real(arg, α.fixed()) for arg in args)
        low, high = None if name[1] == "i" else ends[0], None if name[2] == "i" else ends[-1]
        return _between(x, low, high, has_low=has_low, has_high=has_high)


for _name in ("Icc", "Ico", "Ioc", "Ioo", "Ici", "Ioi", "Iic", "Iio"):
    _interval(_name)


@rule("Set.indicator", 5)
def _indicator(
    type: LeanType, α: Expression, M: Expression, s: Expression, f: Expression, x: Expression
) -> Pair:
    return choice(belongs(s, x), pair(f.applied(x), type), Pair(ZERO))
