"""Rules for operators, casts, comparisons and the elementary functions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from inspect import signature

from ....spec.terms import head
from ...base import LeanType
from ...core.types import INT, NAT, PROP, RAT, FinType
from ..complexes import COMPLEX
from ..formulas import functions as fn
from ..formulas.complexes import Pair
from ..formulas.nodes import ONE, ZERO, Formula, constant, floor
from ..reals import REAL
from .expressions import INTEGERS, NUMBERS, TRUTHS, Expression, Known, Pending, Unreadable, carrier
from .reader import choice, of_value, pair, real, rule, truth

MAX_ITERATIONS = 16
"""Each application of a function may double the length of a formula."""
INDEX = FinType(1)
"""Stands for any `Fin n`, whose size may be bound. Its values are read, but not its operations."""


def _arithmetic(type: LeanType) -> LeanType:
    """A type whose operations are those of the numbers in it."""
    if type.head not in (*NUMBERS, "Complex") or type.head == "Fin":
        raise Unreadable
    return type


def _operator(names: str, count: int) -> Callable[[Callable[..., Pair | Formula]], None]:
    """An operator of a type. On functions it acts at each point."""

    def register(handler: Callable[..., Pair | Formula]) -> None:
        @rule(names, 1 + count)
        def read(type: LeanType, α: Expression, *args: Expression) -> Pair | Formula:
            own, points = _at_points(α.fixed(), args[count:])
            return handler(own, *(pair(arg.applied(*points), own) for arg in args[:count]))

    return register


def _at_points(
    type: LeanType, points: tuple[Expression, ...]
) -> tuple[LeanType, tuple[Expression, ...]]:
    for _ in points:
        if type.head != "Pi" or not isinstance(type.args[1], LeanType):
            raise Unreadable
        type = type.args[1]
    return _arithmetic(type), points


def _subtract(type: LeanType, a: Pair, b: Pair) -> Pair | Formula:
    if type.head == "PNat":
        raise Unreadable
    return fn.positive_part(a.re - b.re) if type.head in ("Nat", "NNReal", "ENNReal") else a - b


def _inverse(type: LeanType, a: Pair) -> Pair:
    if type.head == "ENNReal" and not a.re.positive:
        raise Unreadable
    return a.inverse()


def _divide(type: LeanType, a: Pair, b: Pair) -> Pair | Formula:
    return fn.quotient(a.re, b.re) if type.head in INTEGERS else a * _inverse(type, b)


def _remainder(type: LeanType, a: Pair, b: Pair) -> Formula:
    if type.head not in ("Nat", "Int"):
        raise Unreadable
    return fn.remainder(a.re, b.re)


def _ordered(meaning: Callable[[Formula, Formula], Formula]) -> Callable[..., Formula]:
    def read(type: LeanType, a: Pair, b: Pair) -> Formula:
        if type.head == "Complex":
            raise Unreadable
        return meaning(a.re, b.re)

    return read


_operator("Add.add", 2)(lambda _, a, b: a + b)
_operator("Mul.mul", 2)(lambda _, a, b: a * b)
_operator("Sub.sub", 2)(_subtract)
_operator("Div.div", 2)(_divide)
_operator("Mod.mod", 2)(_remainder)
_operator("Neg.neg", 1)(lambda _, a: -a)
_operator("Inv.inv", 1)(_inverse)
_operator("abs Norm.norm", 1)(lambda _, a: a.norm)
_operator("Dist.dist", 2)(lambda _, a, b: (a - b).norm)
_operator("Max.max", 2)(_ordered(fn.maximum))
_operator("Min.min", 2)(_ordered(fn.minimum))
_operator("Int.floor", 1)(lambda _, a: floor(a.re))
_operator("Int.ceil", 1)(lambda _, a: fn.ceiling(a.re))
_operator("Int.fract", 1)(lambda _, a: a.re - floor(a.re))
_operator("Nat.floor", 1)(lambda _, a: fn.positive_part(floor(a.re)))
_operator("Nat.ceil", 1)(lambda _, a: fn.positive_part(fn.ceiling(a.re)))
_operator("round", 1)(lambda _, a: floor(a.re + fn.HALF))
_operator("LT.lt", 2)(_ordered(fn.less))
_operator("GT.gt", 2)(_ordered(lambda a, b: fn.less(b, a)))
_operator("LE.le", 2)(_ordered(fn.at_most))
_operator("GE.ge", 2)(_ordered(lambda a, b: fn.at_most(b, a)))
_operator("Dvd.dvd", 2)(lambda type, a, b: fn.equal(_remainder(type, b, a), ZERO))
_operator("Even", 1)(lambda type, a: fn.equal(_remainder(type, a, Pair(constant(2))), ZERO))
_operator("Odd", 1)(lambda type, a: fn.equal(_remainder(type, a, Pair(constant(2))), ONE))


@rule("Eq BEq.beq", 3)
def _equal(_: LeanType, α: Expression, a: Expression, b: Expression) -> Formula:
    left, right = pair(a, α.fixed()), pair(b, α.fixed())
    return fn.both(fn.equal(left.re, right.re), fn.equal(left.im, right.im))


rule("Ne bne", 3)(lambda *args: fn.negation(_equal(*args)))


@rule("HPow.hPow", 4)
def _power(_: LeanType, α: Expression, β: Expression, *args: Expression) -> Pair | Formula:
    own, points = _at_points(α.fixed(), args[2:])
    kind = _arithmetic(β.fixed())
    base, exponent = pair(args[0].applied(*points), own), pair(args[1], kind)
    if own.head == "ENNReal" and not (base.re.positive or exponent.re.nonnegative):
        raise Unreadable
    if own.head != "Complex":
        return fn.raised(base.re, exponent.re)
    return base.whole_power(exponent.re) if kind.head in INTEGERS else base.power(exponent)


@rule("HSMul.hSMul", 4)
def _scaled(_: LeanType, α: Expression, β: Expression, *args: Expression) -> Pair:
    own, points = _at_points(β.fixed(), args[2:])
    scalar, kind = args[0], α.fixed()
    if kind.head == "Pi":
        scalar, kind = scalar.applied(*points), _at_points(kind, points)[0]
    return pair(scalar, _arithmetic(kind)) * pair(args[1].applied(*points), own)


@rule("Coe.coe", 3)
def _cast(type: LeanType, α: Expression, β: Expression, a: Expression, *more: Expression) -> Pair:
    is_index = isinstance(α, Pending) and head(α.term) == "Fin"
    source = INDEX if is_index else carrier(α.fixed())
    if more or (source.head in TRUTHS) != (type.head in TRUTHS) or type.head == "Fin":
        raise Unreadable
    return pair(a, source)


def _cast_from(
    source: LeanType, type: LeanType, _: Expression, a: Expression, *more: object
) -> Pair:
    _arithmetic(type)
    return pair(a, source)


for _name, _source in {"Nat.cast": NAT, "Int.cast": INT, "Rat.cast": RAT, "Fin.val": INDEX}.items():
    rule(_name, 2)(partial(_cast_from, _source))
rule("Subtype.val", 3)(lambda _, α, p, a, *more: a.applied(*more))
rule("Subtype.mk", 4)(lambda _, α, p, a, proof: a)
rule("Decidable.decide", 1)(lambda _, p: truth(p))
rule("id", 2)(lambda _, α, a, *more: a.applied(*more))
rule("Function.comp", 6)(lambda _, α, β, δ, f, g, x, *more: f.applied(g.applied(x), *more))
rule("Function.const", 4)(lambda _, α, β, a, x, *more: a.applied(*more))


@rule("Nat.iterate", 4)
def _iterate(_: LeanType, α: Expression, f: Expression, *args: Expression) -> Expression:
    times, start, *more = args
    if times.fixed() > MAX_ITERATIONS:
        raise Unreadable
    for _step in range(times.fixed()):
        start = f.applied(start)
    return start.applied(*more)


@rule("ite cond", 4)
def _if(type: LeanType, α: Expression, c: Expression, *args: Expression) -> Pair | Expression:
    then, otherwise = (branch.applied(*args[2:]) for branch in args[:2])
    if not c.bounds:
        return then if c.fixed() else otherwise
    return choice(truth(c), pair(then, type), pair(otherwise, type))


@rule("dite", 4)
def _if_with_proof(
    type: LeanType, α: Expression, c: Expression, *args: Expression
) -> Pair | Expression:
    return _if(type, α, c, *(branch.applied(Known(None)) for branch in args[:2]), *args[2:])


@rule("Polynomial.eval", 3)
def _evaluated(type: LeanType, R: Expression, x: Expression, p: Expression) -> Pair:
    point, found = pair(x, _arithmetic(R.fixed())), Pair(ZERO)
    for weight in reversed(p.fixed()):
        found = found * point + of_value(weight, type)
    return found


def _plain(name: str, meaning: Callable[..., Formula]) -> None:
    space = name.partition(".")[0]
    domain = {"Nat": NAT, "PNat": NAT, "Int": INT}.get(space, REAL if "." in name else PROP)
    domain = NAT if name == "Int.ofNat" else domain

    @rule(name, len(signature(meaning).parameters))
    def read(_: LeanType, *args: Expression) -> Formula:
        return meaning(*(real(arg, domain) for arg in args))


for _name, _meaning in fn.REAL_FUNCTIONS.items():
    _plain(_name, _meaning)

rule("ENNReal.ofReal", 1)(lambda _, x: fn.positive_part(real(x, REAL)))
rule("Complex.ofReal", 1)(lambda _, x: real(x, REAL))
rule("Complex.mk", 2)(lambda _, re, im: Pair(real(re, REAL), real(im, REAL)))
rule("Complex.re", 1)(lambda _, z: pair(z, COMPLEX).re)
rule("Complex.im", 1)(lambda _, z: pair(z, COMPLEX).im)
rule("Complex.normSq", 1)(lambda _, z: pair(z, COMPLEX).norm ** 2)
rule("Complex.arg", 1)(lambda _, z: pair(z, COMPLEX).arg())
rule("Complex.exp", 1)(lambda _, z: pair(z, COMPLEX).exp())
rule("Complex.log", 1)(lambda _, z: pair(z, COMPLEX).log())
