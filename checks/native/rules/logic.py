"""Connectives, conditionals, and the small built-in types."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ....spec.terms import Lam, Term
from .. import quantifiers
from ..code import words as w
from ..code.ir import Flag
from ..values.base import Scope, Type, Value, apply, expect
from ..values.data import NONE, Maybe, OptionType, SubtypeType, TupleType
from ..values.numbers import BoolType
from .table import form, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering


@form("And", "Bool.and")
def conjunction(lo: Lowering, scope: Scope, p: Term, q: Term) -> Flag:
    return w.and_then(lo.b, lo.value(p, scope), partial(lo.value, q, scope))


@form("Or", "Bool.or")
def disjunction(lo: Lowering, scope: Scope, p: Term, q: Term) -> Flag:
    return w.or_else(lo.b, lo.value(p, scope), partial(lo.value, q, scope))


@form("ite", "cond")
def conditional(lo: Lowering, scope: Scope, α: Term, test: Term, then: Term, other: Term) -> Value:
    flag = w.flag(lo.value(test, scope))
    if isinstance(flag, bool):
        return lo.value(then if flag else other, scope)
    branches = partial(lo.value, then, scope), partial(lo.value, other, scope)
    return lo.type(α, scope).choose(flag, *branches)


@form("Exists")
def exists(lo: Lowering, scope: Scope, α: Term, p: Term) -> Flag:
    if isinstance(p, Lam) and p.binder.role == "proof":
        return w.and_then(lo.b, lo.value(α, scope), lambda: apply(lo.value(p, scope), None))
    return quantifiers.exists(lo, lo.type(α, scope), lo.value(p, scope))


@rule("Subtype")
def subtype(lo: Lowering, α: Type, p: Value) -> Type:
    return SubtypeType(expect(α, Type), lambda: quantifiers.members(lo, α, p))


@rule("Option.elim")
def option_cases(lo: Lowering, α: Type, β: Type, option: Maybe, other: Value, f: Value) -> Value:
    return β.choose(option.present, lambda: apply(f, option.value()), lambda: other)


def some(value: Value) -> Maybe:
    return Maybe(True, lambda: value)


rules(
    {
        "True Bool.true": lambda lo: True,
        "False Bool.false": lambda lo: False,
        "Not Bool.not": lambda lo, p: w.negate(lo.b, p),
        "And Bool.and": lambda lo, p, q: w.conjoin(lo.b, p, q),
        "Or Bool.or": lambda lo, p, q: w.disjoin(lo.b, p, q),
        "Iff": lambda lo, p, q: w.negate(lo.b, w.differ(lo.b, p, q)),
        "Xor' Xor Bool.xor": lambda lo, p, q: w.differ(lo.b, p, q),
        "Decidable.decide": lambda lo, p: w.flag(p),
        "Bool.toNat Bool.toInt": lambda lo, p: w.from_flag(lo.b, p),
        "ExistsUnique": lambda lo, α, p: w.equal(lo.b, quantifiers.members(lo, α, p).size(), 1),
        "Bool": lambda lo: BoolType(lo.b),
        "Unit": lambda lo: TupleType(lo.b, []),
        "Unit.unit": lambda lo: (),
        "Prod": lambda lo, α, β: TupleType(lo.b, [α, β]),
        "Prod.mk": lambda lo, α, β, x, y: (x, y),
        "Prod.fst": lambda lo, α, β, pair: expect(pair, tuple)[0],
        "Prod.snd": lambda lo, α, β, pair: expect(pair, tuple)[1],
        "Prod.swap": lambda lo, α, β, pair: expect(pair, tuple)[::-1],
        "Option": lambda lo, α: OptionType(lo.b, α),
        "Option.none": lambda lo, α: NONE,
        "Option.some": lambda lo, α, x: some(x),
        "Option.isSome": lambda lo, α, o: o.present,
        "Option.isNone": lambda lo, α, o: w.negate(lo.b, o.present),
        "Option.getD": lambda lo, α, o, other: α.choose(o.present, o.value, lambda: other),
        "Option.map": lambda lo, α, β, f, o: Maybe(o.present, lambda: apply(f, o.value())),
    }
)


# The types of these are skipped, since `{i // i ∈ s}` would be worked out only to be dropped.


@form("Subtype.mk")
def subtype_make(lo: Lowering, scope: Scope, α: Term, p: Term, value: Term, proof: Term) -> Value:
    return lo.value(value, scope)


@form("Subtype.val")
def subtype_value(lo: Lowering, scope: Scope, α: Term, p: Term, value: Term) -> Value:
    return lo.value(value, scope)


rules({"Subtype.val": lambda lo, α, p, value: value})
