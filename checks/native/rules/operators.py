"""Notation classes and casts. Each operator is a method of the type that it acts on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....library.core.operators import BINARY_METHODS
from ....spec.terms import INT, NAT, Num, Term, spine
from .. import quantifiers
from ..code import number_theory
from ..code import words as w
from ..code.ir import Flag, NotLowered, Word
from ..values.base import Bijection, Closure, Scope, Type, Value, apply, expect
from ..values.collections import FinsetType, ListType, MultisetType
from ..values.data import SubtypeType
from ..values.functions import Applicable, FunctionType, SetType
from ..values.numbers import BoolType, FinType, IntType, NatType, RatType, RealType
from ..values.permutations import EquivType
from .functions import iterate
from .table import Rule, form, operation, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering


def _binary(name: str) -> Rule:
    return lambda lo, α, x, y: operation(α, name)(x, y)


def _unary(name: str) -> Rule:
    return lambda lo, α, x: operation(α, name)(x)


_BINARY = BINARY_METHODS | {
    "Eq BEq.beq": "equal",
    "LT.lt": "lt",
    "LE.le": "le",
    "Dvd.dvd": "dvd",
}
_UNARY = {"Neg.neg": "neg", "Inv.inv": "inv", "abs": "abs", "Compl.compl": "compl"}

rules({names: _binary(method) for names, method in _BINARY.items()})
rules({names: _unary(method) for names, method in _UNARY.items()})
rules(
    {
        "Ne bne": lambda lo, α, x, y: w.negate(lo.b, α.equal(x, y)),
        "GT.gt": lambda lo, α, x, y: operation(α, "lt")(y, x),
        "GE.ge": lambda lo, α, x, y: operation(α, "le")(y, x),
        "Top.top": lambda lo, α: operation(α, "top")(),
        "Bot.bot": lambda lo, α: operation(α, "bot")(),
        "Zero.zero": lambda lo, α: operation(α, "numeral")(0),
        "One.one": lambda lo, α: operation(α, "numeral")(1),
        "EmptyCollection.emptyCollection": lambda lo, α: operation(α, "empty")(),
        "Insert.insert": lambda lo, α, γ, x, s: operation(γ, "insert")(x, s),
        "Singleton.singleton": lambda lo, α, γ, x: operation(γ, "singleton")(x),
        "Nat.cast Int.cast OfNat.ofNat": lambda lo, α, n: operation(α, "of_integer")(n),
        "Rat.cast": lambda lo, α, q: coerce(lo, RatType(lo.b), α, q),
    }
)


@form("Mod.mod")
def remainder(lo: Lowering, scope: Scope, α: Term, x: Term, y: Term) -> Value:
    """In `a ^ 3 % m` the power may overflow, as `a` may be near `m`. `large.py` has higher ones."""
    match spine(x):
        case "HPow.hPow", (_, _, a, Num(int(exponent))) if α in (NAT, INT) and exponent > 2:
            base, modulus = (w.word(lo.value(term, scope)) for term in (a, y))
            lo.b.require(w.less(lo.b, 0, modulus))
            return number_theory.power_modulo(lo.b, base, exponent, w.within(modulus, 1))
    return operation(lo.type(α, scope), "mod")(lo.value(x, scope), lo.value(y, scope))


@rule("HasSubset.Subset")
def subset(lo: Lowering, α: Type, s: Value, t: Value) -> Flag:
    if isinstance(α, SetType):
        return quantifiers.members(lo, α.domain, s).all(t)
    return operation(α, "subset")(s, t)


@rule("Membership.mem")
def is_member(lo: Lowering, α: Type, γ: Type, container: Value, x: Value) -> Flag:
    if not isinstance(γ, MultisetType | SetType):
        raise NotLowered("membership in what is not a collection")
    return apply(container, x)


@rule("HPow.hPow")
def power(lo: Lowering, α: Type, β: Type, base: Value, exponent: Word) -> Value:
    b = lo.b
    if isinstance(α, RatType) and isinstance(β, IntType):
        base = α.choose(w.less(b, exponent, 0), lambda: α.inv(base), lambda: base)
        return α.pow(base, w.absolute(b, exponent))
    expect(β, NatType)
    if isinstance(α, EquivType):
        return Bijection(
            Closure(lambda x: iterate(lo, α.source, base.forward, exponent, x)),
            Closure(lambda x: iterate(lo, α.source, base.backward, exponent, x)),
        )
    return operation(α, "pow")(base, exponent)


@rule("HSMul.hSMul")
def scale(lo: Lowering, α: Type, β: Type, scalar: Value, x: Value) -> Value:
    expect(α, NatType | IntType)
    return operation(β, "mul")(operation(β, "of_integer")(scalar), x)


@rule("HShiftLeft.hShiftLeft")
def shift_left(lo: Lowering, α: Type, β: Type, x: Word, places: Word) -> Word:
    expect(α, NatType | IntType)
    expect(β, NatType)
    return w.multiply(lo.b, x, w.power(lo.b, 2, places))


@rule("HShiftRight.hShiftRight")
def shift_right(lo: Lowering, α: Type, β: Type, x: Word, places: Word) -> Word:
    expect(α, NatType | IntType)
    expect(β, NatType)
    return w.shift_right(lo.b, x, places)


@rule("Coe.coe")
def coerce(lo: Lowering, α: Type, β: Type, value: Value) -> Value:
    match α, β:
        case FinsetType(), _ if type(β) is Type:
            return SubtypeType(α.element, lambda: value)
        case SetType(), _ if type(β) is Type:
            return SubtypeType(α.domain, lambda: quantifiers.members(lo, α.domain, value))
        case SubtypeType(), _:
            return value if type(α.base) is type(β) else coerce(lo, α.base, β, value)
        case FinType() | NatType() | IntType(), _ if not isinstance(β, FinType):
            return operation(β, "of_integer")(value)
        case (BoolType(), BoolType()) | (RatType(), RealType()) | (FinsetType(), SetType()):
            return value
        case EquivType() | Applicable(), FunctionType() | Applicable():
            return value
        case ListType(), _ if type(β) is MultisetType:
            return value
    raise NotLowered(f"a cast from {type(α).__name__} to {type(β).__name__}")
