"""Combinators, and functions that are built from functions."""

from __future__ import annotations

from ..base import LeanType
from ..registry import alias, define, export, inline
from ..values import Function, Undecided, Value
from ..work import counted, spend

MAX_ORBIT = 10_000
"""How far an orbit is followed in the hope that it closes."""

inline("id {α : Type} (a : α) : α", "{a}")
inline("cast {α β : Type} (h : α = β) (a : α) : β", "{a}")
inline("Function.comp {α β δ : Type} (f : β → δ) (g : α → β) (x : α) : δ", "{f}({g}({x}))")
inline("Function.const {α : Type} (β : Type) (a : α) (x : β) : α", "{a}")
inline("flip {α β φ : Type} (f : α → β → φ) (b : β) (a : α) : φ", "{f}({a})({b})")
inline("Function.swap {α β φ : Type} (f : α → β → φ) (b : β) (a : α) : φ", "{f}({a})({b})")
inline("Function.curry {α β φ : Type} (f : α × β → φ) (a : α) (b : β) : φ", "{f}(({a}, {b}))")
alias("Function.onFun {α β φ : Type} (f : β → β → φ) (g : α → β) (x y : α) : φ", "f (g x) (g y)")
export("Nat.iterate", "Function.iterate")


@define("Function.uncurry {α β φ : Type} (f : α → β → φ) (p : α × β) : φ")
def uncurry(f: Function, p: Value) -> Value:
    return f(p[0])(p[1])


@define("Function.update {α β : Type} [DecidableEq α] (f : α → β) (a' : α) (v : β) (a : α) : β")
def update(f: Function, a_: Value, v: Value, a: Value) -> Value:
    return v if a == a_ else f(a)


@define("Pi.single {ι M : Type} [DecidableEq ι] [Zero M] (i : ι) (x : M) (j : ι) : M")
def single(M: LeanType, i: Value, x: Value, j: Value) -> Value:
    return x if i == j else M.of_nat(0)


@define("Function.invFun {α β : Type} [Nonempty α] (f : α → β) (y : β) : α", undecidable=True)
def inverse(α: LeanType, f: Function, y: Value) -> Value:
    found = [x for x in counted(α.values, 3) if f(x) == y]
    if len(found) != 1:
        raise Undecided("`Function.invFun` makes an arbitrary choice")
    return found[0]


@define("Function.minimalPeriod {α : Type} (f : α → α) (x : α) : ℕ", undecidable=True)
def minimal_period(f: Function, x: Value) -> int:
    """0 for a point that never returns."""
    seen = set()
    point = x
    while point not in seen:
        spend(3)
        if len(seen) == MAX_ORBIT:
            raise Undecided(f"an orbit has more than {MAX_ORBIT:,} points")
        seen.add(point)
        point = f(point)
    return len(seen) if point == x else 0
