"""Logic, Booleans, and the constructors and projections of the small built-in types.

The compiler evaluates the connectives and quantifiers itself, lazily and with three values. The
meanings here serve where one is passed as a function.
"""

from __future__ import annotations

from itertools import islice

from ..base import LeanType
from ..registry import Matcher, alias, define, export, inline, recognise
from ..values import PROBES, Data, Function, Undecided, Value, for_some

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

inline("Bool.true : Bool", "True", matcher=Matcher("{0}", ()))
inline("Bool.false : Bool", "False", matcher=Matcher("not {0}", ()))
inline("Bool.not (x : Bool) : Bool", "(not {x})")
inline("Bool.and (x y : Bool) : Bool", "({x} and {y})")
inline("Bool.or (x y : Bool) : Bool", "({x} or {y})")
inline("Bool.xor (x y : Bool) : Bool", "({x} != {y})")
inline("Bool.toNat (b : Bool) : ℕ", "int({b})")
inline("Bool.toInt (b : Bool) : ℤ", "int({b})")
for _name in ("true", "false", "not", "and", "or", "xor"):
    export(f"Bool.{_name}", _name)

inline("Unit.unit : Unit", "()", matcher=Matcher("True", ()))
export("Unit.unit", "PUnit.unit")

inline("Ordering.lt : Ordering", "(-1)", matcher=Matcher("{0} == -1", ()))
inline("Ordering.eq : Ordering", "0", matcher=Matcher("{0} == 0", ()))
inline("Ordering.gt : Ordering", "1", matcher=Matcher("{0} == 1", ()))
inline("Ordering.swap (o : Ordering) : Ordering", "(-{o})")
inline("Ordering.then (a b : Ordering) : Ordering", "({a} or {b})")
for _name, _test in {"Eq": "==", "Ne": "!=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}.items():
    inline(f"Ordering.is{_name} (o : Ordering) : Bool", f"({{o}} {_test} 0)")

inline(
    "Prod.mk {α β : Type} (fst : α) (snd : β) : α × β",
    "({fst}, {snd})",
    matcher=Matcher("True", ("{0}[0]", "{0}[1]")),
)
inline("Prod.fst {α β : Type} (self : α × β) : α", "{self}[0]")
inline("Prod.snd {α β : Type} (self : α × β) : β", "{self}[1]")
inline("Prod.swap {α β : Type} (p : α × β) : β × α", "{p}[::-1]")

inline(
    "Sigma.mk {α : Type} {β : α → Type} (fst : α) (snd : β fst) : Sigma β",
    "({fst}, {snd})",
    matcher=Matcher("True", ("{0}[0]", "{0}[1]")),
)
inline("Sigma.fst {α : Type} {β : α → Type} (self : Sigma β) : α", "{self}[0]")
inline("Sigma.snd {α : Type} {β : α → Type} (self : Sigma β) : β (Sigma.fst self)", "{self}[1]")

inline(
    "Subtype.mk {α : Type} {p : α → Prop} (val : α) (property : p val) : Subtype p",
    "{val}",
    matcher=Matcher("True", ("{0}", "None")),
)
inline("Subtype.val {α : Type} {p : α → Prop} (self : Subtype p) : α", "{self}")
inline(
    "Subtype.property {α : Type} {p : α → Prop} (self : Subtype p) : p (Subtype.val self)", "None"
)
export("Subtype.property", "Subtype.prop")


@define(
    "Sum.inl {α β : Type} (val : α) : Sum α β",
    matcher=Matcher("{0}[0] == 'Sum.inl'", ("{0}[1][0]",)),
)
def left(val: Value) -> Data:
    return Data("Sum.inl", (val,))


@define(
    "Sum.inr {α β : Type} (val : β) : Sum α β",
    matcher=Matcher("{0}[0] == 'Sum.inr'", ("{0}[1][0]",)),
)
def right(val: Value) -> Data:
    return Data("Sum.inr", (val,))


inline("Option.none {α : Type} : Option α", "None", matcher=Matcher("{0} is None", ()))
inline(
    "Option.some {α : Type} (val : α) : Option α",
    "({val},)",
    matcher=Matcher("{0} is not None", ("{0}[0]",)),
)
export("Option.none", "none")
export("Option.some", "some")
