"""Formulas in real variables, in which all of Lean's junk values are explicit.

Lean's `x⁻¹` is total, with a jump at 0. Here it is `cases(x, x ^ -1, 0, x ^ -1)`: by the sign of a
guard, one of three branches. Every other operation is analytic wherever it is reached, but for
`floor`. So once the guards' signs are known on an interval, school calculus applies to what is
left. A proposition is a formula with the values 0 and 1.

Formulas are shared, so `is` compares them. The constructors fold constants and collect like terms.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from math import floor as floor_of
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from ...values import Imprecise
from ...work import spend
from .. import _elementary as elementary
from .._exact import Real, Sum, key_of, sign

UNITS_PER_NODE = 150
"""Work for one constructor: a few operations on fractions, and a look-up."""
MAX_EXPANDED = 64
"""Products of sums are multiplied out only as far as this many terms."""


class Op(Enum):
    CONSTANT = auto()
    VARIABLE = auto()
    TOTAL = auto()
    """`data` holds a weight for each argument, and last the constant term."""
    PRODUCT = auto()
    """`data` holds an integer exponent for each argument. A divisor is never 0."""
    POWER = auto()
    """The base is positive."""
    FUNCTION = auto()
    """`data` names one of `FUNCTIONS`, and the argument is where that is analytic."""
    FLOOR = auto()
    CASES = auto()
    """A guard and three branches. `data` says whether they are known to meet where it is 0."""
    OPAQUE = auto()
    """`data` gives the value, from those of the arguments."""
    BINDER = auto()
    """A sum or an integral, which `data` describes, of a body between two ends."""


FUNCTIONS: dict[str, Callable[[Real], Real]] = {
    "exp": elementary.exp,
    "log": elementary.log,
    "sin": elementary.sin,
    "cos": elementary.cos,
    "atan": elementary.arctan,
    "gamma": elementary.gamma,
}
"""By the names of FLINT's methods."""

Operand: TypeAlias = "Formula | Real | int"


class Formula:
    """`integer`, `positive` and `nonnegative` are true only if they are plain to see."""

    __slots__ = ("__weakref__", "args", "data", "free", "integer", "nonnegative", "op", "positive")

    def __init__(self, op: Op, args: tuple[Formula, ...] = (), data: Any = None) -> None:
        self.op, self.args, self.data = op, args, data
        self.free: frozenset[Formula] = frozenset().union(*(arg.free for arg in args))
        self.integer = self.positive = self.nonnegative = False

    def knowing(self, integer: bool, nonnegative: bool, positive: bool = False) -> Formula:
        self.integer, self.nonnegative, self.positive = integer, nonnegative or positive, positive
        return self

    @property
    def is_constant(self) -> bool:
        return self.op is Op.CONSTANT

    def __add__(self, other: Operand) -> Formula:
        return total([(self, 1), (lift(other), 1)])

    def __sub__(self, other: Operand) -> Formula:
        return total([(self, 1), (lift(other), -1)])

    def __neg__(self) -> Formula:
        return total([(self, -1)])

    def __mul__(self, other: Operand) -> Formula:
        return product([(self, 1), (lift(other), 1)])

    def __pow__(self, exponent: int) -> Formula:
        """With a negative exponent, it may be reached only where the base is not 0."""
        return product([(self, exponent)])


_shared: WeakValueDictionary[Any, Formula] = WeakValueDictionary()


def _node(key: Any, op: Op, args: Iterable[Formula], data: Any, *known: bool) -> Formula:
    found = _shared.get((op, key))
    if found is None:
        found = _shared[op, key] = Formula(op, tuple(args), data).knowing(*known)
    return found


def is_zero(value: Real | int) -> bool:
    """Whether it is written as 0."""
    return not isinstance(value, Sum) and not value


def is_whole(value: Real | int) -> bool:
    return not isinstance(value, Sum) and value.denominator == 1


def _is_positive(value: Real) -> bool:
    with suppress(Imprecise):
        return sign(value) > 0
    return False


def constant(value: Real | int) -> Formula:
    value = value if isinstance(value, Sum | Fraction) else Fraction(int(value))
    known = is_whole(value), is_zero(value), _is_positive(value)
    return _node(key_of(value), Op.CONSTANT, (), value, *known)


ZERO, ONE = constant(0), constant(1)


def lift(value: Operand) -> Formula:
    return value if isinstance(value, Formula) else constant(value)


def variable(integer: bool = False, nonnegative: bool = False, positive: bool = False) -> Formula:
    made = Formula(Op.VARIABLE).knowing(integer, nonnegative, positive)
    made.free = frozenset([made])
    return made


def terms(f: Formula) -> tuple[list[tuple[Formula, Real]], Real]:
    """Any formula as a weighted sum and a constant."""
    if f.op is Op.TOTAL:
        return list(zip(f.args, f.data, strict=False)), f.data[-1]
    return ([], f.data) if f.is_constant else ([(f, Fraction(1))], Fraction(0))


def factors(f: Formula) -> list[tuple[Formula, int]]:
    return list(zip(f.args, f.data, strict=True)) if f.op is Op.PRODUCT else [(f, 1)]


def total(parts: Iterable[tuple[Formula, Real | int]], start: Real | int = 0) -> Formula:
    weights: dict[Formula, Any] = {}
    offset: Any = start
    for part, scale in parts:
        inner, rest = terms(part)
        spend(UNITS_PER_NODE * (len(inner) + 1) // 2)
        offset = offset + rest * scale
        for term, weight in inner:
            weights[term] = weights.get(term, 0) + weight * scale
    kept = {term: weight for term, weight in weights.items() if not is_zero(weight)}
    if not kept:
        return constant(offset)
    if is_zero(offset) and [*map(key_of, kept.values())] == [1]:
        return next(iter(kept))
    shift = constant(offset)
    integer = shift.integer and all(t.integer and is_whole(w) for t, w in kept.items())
    rising = shift.nonnegative and all(t.nonnegative and _is_positive(w) for t, w in kept.items())
    positive = rising and (shift.positive or any(term.positive for term in kept))
    key = frozenset((term, key_of(weight)) for term, weight in kept.items()), shift
    return _node(key, Op.TOTAL, kept, (*kept.values(), shift.data), integer, rising, positive)


def product(parts: Iterable[tuple[Formula, int]]) -> Formula:
    powers: dict[Formula, int] = {}
    weight: Real = Fraction(1)
    for part, times in parts:
        spend(UNITS_PER_NODE)
        inner, rest = terms(part)
        if len(inner) == 1 and is_zero(rest):
            part, rest = inner[0]
        elif inner:
            rest = Fraction(1)
        weight = weight * elementary.integer_power(rest, times)
        for factor, exponent in factors(part) if inner else ():
            powers[factor] = powers.get(factor, 0) + exponent * times
    kept = {factor: exponent for factor, exponent in powers.items() if exponent}
    if not kept or [*kept.values()] == [1]:
        return total([(next(iter(kept), ONE), weight)])
    integer = all(f.integer and e > 0 for f, e in kept.items())
    rising = all(f.nonnegative or e % 2 == 0 for f, e in kept.items())
    positive = rising and all(f.positive or e < 0 for f, e in kept.items())
    key, known = frozenset(kept.items()), (integer, rising, positive)
    return total([(_node(key, Op.PRODUCT, kept, tuple(kept.values()), *known), weight)])


def power(base: Formula, exponent: Formula) -> Formula:
    """`base ^ exponent`. It may be reached only where the base is positive."""
    spend(UNITS_PER_NODE)
    if exponent.is_constant and exponent.integer:
        return base ** int(exponent.data)
    if base is ONE or (base.is_constant and exponent.is_constant):
        return base if base is ONE else constant(elementary.rpow(base.data, exponent.data))
    return _node((base, exponent), Op.POWER, (base, exponent), None, False, True, True)


def function(name: str, x: Formula) -> Formula:
    spend(UNITS_PER_NODE)
    if name in ("sin", "cos"):
        inner, rest = terms(x)
        x = total(((t, w) for t, w in inner if not (t.integer and is_whole(turns(w)))), rest)
    if x.is_constant:
        return constant(FUNCTIONS[name](x.data))
    if x.op is Op.FUNCTION and {name, x.data} == {"exp", "log"}:
        return x.args[0]
    positive = name == "exp" or (name == "gamma" and x.positive)
    return _node((name, x), Op.FUNCTION, (x,), name, False, False, positive)


def turns(angle: Real) -> Real:
    return elementary.divide(angle, elementary.PI * 2)


def floor(x: Formula) -> Formula:
    """Whole terms are taken out: `⌊(2 * m + 1) / 2⌋` is `m`."""
    inner, rest = terms(multiplied_out(x))
    whole = total((t, w) for t, w in inner if t.integer and is_whole(w))
    x = total(inner, rest) - whole
    if x.is_constant:
        return whole + floor_of(x.data)
    return whole + _node(x, Op.FLOOR, (x,), None, True, x.nonnegative)


def cases(
    guard: Formula, below: Formula, at: Formula, above: Formula, joined: bool = False
) -> Formula:
    spend(UNITS_PER_NODE)
    if (known := plain_sign(guard)) is not None:
        return (below, at, above)[known + 1]
    below = above if guard.nonnegative else below
    if below is at is above:
        return at
    branches = (below, at, above)
    rising = at.nonnegative and (above.nonnegative or above is guard)
    rising = rising and (guard.nonnegative or below.nonnegative or below is -guard)
    known = all(b.integer for b in branches), rising, all(b.positive for b in branches)
    return _node((guard, *branches, joined), Op.CASES, (guard, *branches), joined, *known)


def plain_sign(f: Formula) -> int | None:
    if f.is_constant:
        return sign(f.data)
    return 1 if f.positive else -1 if f.op is Op.TOTAL and (-f).positive else None


class Unknown:
    """A function that can only be called. `within` bounds its values, if that is known."""

    def __init__(self, call: Callable[..., Real], within: tuple[int, int] | None = None) -> None:
        self.call, self.within = call, within


def opaque(unknown: Unknown, args: Iterable[Formula], *known: bool) -> Formula:
    args = tuple(args)
    if all(arg.is_constant for arg in args):
        return constant(unknown.call(*(arg.data for arg in args)))
    return _node((unknown, args), Op.OPAQUE, args, unknown, *known or (False, False))


class Binder:
    """What a sum, product or integral over `variable` is worth, once it has no free variable."""

    def __init__(self, variable: Formula) -> None:
        self.variable = variable

    def value(self, body: Formula, low: Real, high: Real) -> Real:
        raise NotImplementedError

    def over(self, body: Formula, low: Formula, high: Formula) -> Formula:
        free = body.free - {self.variable} | low.free | high.free
        if not free:
            return constant(self.value(body, low.data, high.data))
        made = _node((self, body, low, high), Op.BINDER, (body, low, high), self, False, False)
        made.free = free
        return made


def rebuilt(f: Formula, change: Callable[[Formula], Formula]) -> Formula:
    """The same operation on changed arguments. A branch that is not taken is left alone."""
    if f.op is Op.CASES:
        guard = change(f.args[0])
        if (known := plain_sign(guard)) is not None:
            return change(f.args[known + 2])
        below, at, above = map(change, f.args[1:])
        return cases(guard, below, at, above, f.data)
    args = tuple(map(change, f.args))
    if args == f.args:
        return f
    match f.op:
        case Op.TOTAL:
            return total(zip(args, f.data, strict=False), f.data[-1])
        case Op.PRODUCT:
            return product(zip(args, f.data, strict=True))
        case Op.POWER:
            return power(*args)
        case Op.FUNCTION:
            return function(f.data, *args)
        case Op.FLOOR:
            return floor(*args)
        case Op.OPAQUE:
            return opaque(f.data, args, f.integer, f.nonnegative)
    return f.data.over(*args)


def substituted(f: Formula, values: Mapping[Formula, Operand]) -> Formula:
    """The values must be as their variables claim to be: whole, or positive."""
    done = {name: lift(value) for name, value in values.items()}

    def change(part: Formula) -> Formula:
        if part not in done:
            done[part] = part if part.free.isdisjoint(values) else rebuilt(part, change)
        return done[part]

    return change(f)


def value_at(f: Formula, x: Formula, point: Real | int) -> Real:
    """The exact value of a formula whose one variable is `x`."""
    return substituted(f, {x: point}).data


def parts(f: Formula) -> Iterator[Formula]:
    """The formula and everything in it, each once."""
    seen, queue = {f}, [f]
    for part in queue:
        yield part
        fresh = [arg for arg in dict.fromkeys(part.args) if arg not in seen]
        seen.update(fresh)
        queue += fresh


def multiplied_out(f: Formula) -> Formula:
    """With products of sums expanded, where that is short."""
    if f.op is Op.TOTAL:
        return rebuilt(f, multiplied_out)
    if f.op is not Op.PRODUCT:
        return f
    sums = [(multiplied_out(g), e) for g, e in factors(f) if g.op is Op.TOTAL and e > 0]
    result = product((g, e) for g, e in factors(f) if g.op is not Op.TOTAL or e < 0)
    for factor, exponent in sums:
        for _ in range(exponent):
            left, right = (summands(side) for side in (result, factor))
            if len(left) > MAX_EXPANDED or exponent > MAX_EXPANDED:
                return f
            result = total((a * b, v * w) for a, v in left for b, w in right)
    return result


def summands(f: Formula) -> list[tuple[Formula, Real]]:
    inner, rest = terms(f)
    return inner if is_zero(rest) else [*inner, (ONE, rest)]
