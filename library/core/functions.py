"""Combinators, and the laws of relations and operations that Lean states as classes."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice, product

from ..base import LeanType
from ..classes import computed_class
from ..registry import alias, define, export, inline, recognise
from ..values import Function, Undecided, Value, for_all
from ..work import counted, spend

PROBED_POINTS = 6
"""How many values of an infinite type are tried against a law."""
MAX_ORBIT = 10_000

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


@define("absurd {a : Prop} {b : Type} (h₁ : a) (h₂ : ¬ a) : b", undecidable=True)
def unreachable() -> Value:
    raise Undecided("a value comes from a contradiction")


define("False.elim {C : Type} (h : False) : C", undecidable=True)(unreachable)
define("Empty.elim {C : Type} (h : Empty) : C", undecidable=True)(unreachable)
recognise("SizeOf.sizeOf {α : Type} (a : α) : ℕ")
export("SizeOf.sizeOf", "sizeOf")


@define("Relation.ReflTransGen {α : Type} (r : α → α → Prop) (a b : α) : Prop", undecidable=True)
def reaches(α: LeanType, r: Function, a: Value, b: Value) -> bool:
    return a == b or reaches_in_steps(α, r, a, b)


@define("Relation.TransGen {α : Type} (r : α → α → Prop) (a b : α) : Prop", undecidable=True)
def reaches_in_steps(α: LeanType, r: Function, a: Value, b: Value) -> bool:
    """On an infinite type only paths through its first values are found."""
    unseen = list(α.values if α.finite else islice(α.elements(), 8 * PROBED_POINTS))
    if b not in unseen:
        unseen.append(b)
    unknown = None if α.finite else Undecided(f"no path was found among the first values of {α}")
    reached = [a]
    for source in reached:
        rest = []
        for target in counted(unseen, 8):
            try:
                related = r(source)(target)
            except Undecided as error:
                unknown, related = error, False
            if related and target == b:
                return True
            (reached if related else rest).append(target)
        unseen = rest
    if unknown:
        raise unknown
    return False


@define("WellFounded {α : Type} (r : α → α → Prop) : Prop", undecidable=True)
def is_well_founded(α: LeanType, r: Function) -> bool:
    return for_all(α.values, lambda a: not reaches_in_steps(α, r, a, a))


def _law(α: LeanType, holds: Callable[..., bool]) -> bool:
    """Whether a law holds for all values of its variables."""
    points = α.values if α.finite else tuple(islice(α.elements(), PROBED_POINTS))
    cases = product(points, repeat=holds.__code__.co_argcount)
    if not for_all(cases, lambda case: holds(*case)):
        return False
    if not α.finite:
        raise Undecided(f"a law was tested on only a few values of {α}")
    return True


_RELATION_LAWS: dict[str, Callable[[Function], Callable[..., bool]]] = {
    "Refl": lambda r: lambda a: r(a)(a),
    "Irrefl": lambda r: lambda a: not r(a)(a),
    "Symm": lambda r: lambda a, b: r(b)(a) or not r(a)(b),
    "Asymm": lambda r: lambda a, b: not (r(a)(b) and r(b)(a)),
    "Antisymm": lambda r: lambda a, b: a == b or not (r(a)(b) and r(b)(a)),
    "Total": lambda r: lambda a, b: r(a)(b) or r(b)(a),
    "Trichotomous": lambda r: lambda a, b: a == b or r(a)(b) or r(b)(a),
    "Trans": lambda r: lambda a, b, c: not (r(a)(b) and r(b)(c)) or r(a)(c),
}
_OPERATION_LAWS: dict[str, Callable[[Function], Callable[..., bool]]] = {
    "Associative": lambda op: lambda a, b, c: op(op(a)(b))(c) == op(a)(op(b)(c)),
    "Commutative": lambda op: lambda a, b: op(a)(b) == op(b)(a),
    "IdempotentOp": lambda op: lambda a: op(a)(a) == a,
}


def _declare_relation_law(name: str) -> None:
    def decide(α: LeanType, r: Function) -> bool:
        return _law(α, _RELATION_LAWS[name](r))

    computed_class(f"Is{name} (α : Type) (r : α → α → Prop) : Prop")(decide)
    if name != "Trans":
        computed_class(f"Std.{name} {{α : Type}} (r : α → α → Prop) : Prop")(decide)


def _declare_order(name: str, laws: str) -> None:
    @computed_class(f"{name} (α : Type) (r : α → α → Prop) : Prop")
    def decide(α: LeanType, r: Function) -> bool:
        return for_all(laws.split(), lambda law: _law(α, _RELATION_LAWS[law](r)))


def _declare_operation_law(name: str) -> None:
    @computed_class(f"Std.{name} {{α : Type}} (op : α → α → α) : Prop")
    def decide(α: LeanType, op: Function) -> bool:
        return _law(α, _OPERATION_LAWS[name](op))


for _name in _RELATION_LAWS:
    _declare_relation_law(_name)
for _name in _OPERATION_LAWS:
    _declare_operation_law(_name)
for _name, _laws in {
    "IsPreorder": "Refl Trans",
    "IsEquiv": "Refl Trans Symm",
    "IsPartialOrder": "Refl Trans Antisymm",
    "IsLinearOrder": "Refl Trans Antisymm Total",
    "IsStrictOrder": "Irrefl Trans",
    "IsStrictTotalOrder": "Irrefl Trans Trichotomous",
}.items():
    _declare_order(_name, _laws)


@computed_class("Std.LawfulLeftIdentity {α β : Type} (op : α → β → β) (o : α) : Prop")
def is_left_identity(β: LeanType, op: Function, o: Value) -> bool:
    return _law(β, lambda a: op(o)(a) == a)


@computed_class("Std.LawfulRightIdentity {α β : Type} (op : α → β → α) (o : β) : Prop")
def is_right_identity(α: LeanType, op: Function, o: Value) -> bool:
    return _law(α, lambda a: op(a)(o) == a)


@computed_class("Std.LawfulIdentity {α : Type} (op : α → α → α) (o : α) : Prop")
def is_identity(α: LeanType, op: Function, o: Value) -> bool:
    return _law(α, lambda a: op(o)(a) == a == op(a)(o))


@computed_class(
    "Trans {α β γ : Type} (r : α → β → Prop) (s : β → γ → Prop) (t : α → γ → Prop) : Type"
)
def composes(α: LeanType, β: LeanType, γ: LeanType, r: Function, s: Function, t: Function) -> bool:
    def holds(case: Value) -> bool:
        a, b, c = case
        return not (r(a)(b) and s(b)(c)) or t(a)(c)

    return for_all(product(α.values, β.values, γ.values), holds)
