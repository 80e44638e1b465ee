"""Connectives, quantifiers and choice.

The compiler evaluates the connectives and quantifiers itself, lazily and with three values. The
meanings here serve where one is passed as a function.
"""

from __future__ import annotations

from itertools import islice

from ..base import LeanType
from ..classes import computed_class
from ..registry import alias, define, export, inline, internal, recognise
from ..values import PROBES, Function, Undecided, Value, for_some

inline("True : Prop", "True")
inline("False : Prop", "False")
inline("Not (a : Prop) : Prop", "(not {a})")
inline("And (a b : Prop) : Prop", "({a} and {b})")
inline("Or (a b : Prop) : Prop", "({a} or {b})")
inline("Iff (a b : Prop) : Prop", "({a} == {b})")
inline("Xor' (a b : Prop) : Prop", "({a} != {b})")
inline("Xor (a b : Prop) : Prop", "({a} != {b})")
inline("ite {α : Type} (c : Prop) [Decidable c] (t e : α) : α", "({t} if {c} else {e})")
inline("cond {α : Type} (c : Bool) (x y : α) : α", "({x} if {c} else {y})")
inline("Decidable.decide (p : Prop) [Decidable p] : Bool", "{p}")
export("Decidable.decide", "decide")
alias(
    "dite {α : Type} (c : Prop) [Decidable c] (t : c → α) (e : ¬ c → α) : α",
    "if h : c then t h else e h",
)


@define("Exists {α : Type} (p : α → Prop) : Prop", undecidable=True)
def exists(α: LeanType, p: Function) -> bool:
    if α.finite:
        return for_some(α.elements(), p)
    if for_some(islice(α.elements(), PROBES), p):
        return True
    raise Undecided(f"no witness was found among the first values of {α}")


@define("ExistsUnique {α : Type} (p : α → Prop) : Prop", undecidable=True)
def exists_unique(α: LeanType, p: Function) -> bool:
    points = α.elements() if α.finite else islice(α.elements(), PROBES)
    found = sum(1 for _ in islice(filter(p, points), 2))
    if found < 2 and not α.finite:
        raise Undecided(f"uniqueness cannot be established over {α}")
    return found == 1


@define("sameType (α β : Type) : Prop", undecidable=True)
def same_type(α: LeanType, β: LeanType) -> bool:
    """`α = β`. Types that differ in name may be equal, as `ZMod 3` and `Fin 3` are."""
    if α == β:
        return True
    if α.finite and β.finite and α.cardinality() != β.cardinality():
        return False
    if (α.finite and β.infinite) or (α.infinite and β.finite):
        return False
    raise Undecided(f"whether the types {α} and {β} are equal is not known")


recognise("unreadablePart : Prop")


@define("unknownAnswer {α : Type} : α", undecidable=True)
def unknown_answer() -> Value:
    raise Undecided("the answer is not given")


recognise("Classical.choice {α : Type} (h : Nonempty α) : α")
recognise("Classical.choose {α : Type} {p : α → Prop} (h : ∃ x, p x) : α")
recognise("Exists.choose {α : Type} {p : α → Prop} (h : ∃ x, p x) : α")
recognise("HEq {α : Type} (a : α) {β : Type} (b : β) : Prop")


@define("absurd {a : Prop} {b : Type} (h₁ : a) (h₂ : ¬ a) : b", undecidable=True)
def unreachable() -> Value:
    raise Undecided("a value comes from a contradiction")


define("False.elim {C : Type} (h : False) : C", undecidable=True)(unreachable)
define("Empty.elim {C : Type} (h : Empty) : C", undecidable=True)(unreachable)


def _always() -> bool:
    return True


# Every proposition is decided classically, and `==` is always equality.
for _declaration in (
    "Decidable (p : Prop) : Type",
    "DecidablePred {α : Type} (p : α → Prop) : Type",
    "DecidableRel {α β : Type} (r : α → β → Prop) : Type",
    "DecidableEq (α : Type) : Type",
    "DecidableLE (α : Type) : Type",
    "DecidableLT (α : Type) : Type",
    "BEq (α : Type) : Type",
    "LawfulBEq (α : Type) : Prop",
    "ReflBEq (α : Type) : Prop",
    "EquivBEq (α : Type) : Prop",
    "PartialEquivBEq (α : Type) : Prop",
):
    computed_class(_declaration)(_always)
computed_class("Fact (p : Prop) : Prop")(lambda p: p)

internal("sameType", "unknownAnswer", "unreadablePart")
