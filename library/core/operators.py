"""Notation classes. Each operator is a method of the type that it acts on."""

from __future__ import annotations

from .. import junk
from ..base import LeanType
from ..registry import alias, define, export, inline
from ..values import Value

_JUNK = {
    "add": junk.ADDITION,
    "sub": junk.SUBTRACTION,
    "mul": junk.MULTIPLICATION,
    "div": junk.DIVISION,
    "mod": junk.REMAINDER,
}

BINARY_METHODS = {
    "Add.add": "add",
    "Sub.sub": "sub",
    "Mul.mul": "mul",
    "Div.div": "div",
    "Mod.mod": "mod",
    "Append.append": "append",
    "AndOp.and": "and_op",
    "OrOp.or": "or_op",
    "XorOp.xor": "xor_op",
    "Max.max": "max",
    "Min.min": "min",
    "Union.union": "union",
    "Inter.inter": "inter",
    "SDiff.sdiff": "sdiff",
}
"""The operators that take two values of one type, each with its method of `Operations`."""

for _name, _method in BINARY_METHODS.items():
    _class = _name.partition(".")[0]
    inline(
        f"{_name} {{α : Type}} [{_class} α] (a b : α) : α",
        f"{{α}}.{_method}({{a}}, {{b}})",
        junk=_JUNK.get(_method),
    )

inline("Neg.neg {α : Type} [Neg α] (a : α) : α", "{α}.neg({a})")
inline("Inv.inv {α : Type} [Inv α] (a : α) : α", "{α}.inv({a})", junk=junk.INVERSE)
inline("abs {α : Type} [Abs α] (a : α) : α", "{α}.abs({a})")
inline("Compl.compl {α : Type} [Compl α] (a : α) : α", "{α}.compl({a})")
inline("Complement.complement {α : Type} [Complement α] (a : α) : α", "{α}.complement({a})")
inline("EmptyCollection.emptyCollection {α : Type} [EmptyCollection α] : α", "{α}.empty()")
inline("Top.top {α : Type} [Top α] : α", "{α}.top()")
inline("Bot.bot {α : Type} [Bot α] : α", "{α}.bot()")
inline("Zero.zero {α : Type} [Zero α] : α", "{α}.of_nat(0)")
inline("One.one {α : Type} [One α] : α", "{α}.of_nat(1)")
inline("Inhabited.default {α : Type} [Inhabited α] : α", "{α}.default()")

inline("Eq {α : Type} (a b : α) : Prop", "({a} == {b})")
inline("Ne {α : Type} (a b : α) : Prop", "({a} != {b})")
inline("BEq.beq {α : Type} [BEq α] (a b : α) : Bool", "({a} == {b})")
inline("bne {α : Type} [BEq α] (a b : α) : Bool", "({a} != {b})")
inline("LT.lt {α : Type} [LT α] (a b : α) : Prop", "{α}.lt({a}, {b})")
inline("LE.le {α : Type} [LE α] (a b : α) : Prop", "{α}.le({a}, {b})")
inline("GT.gt {α : Type} [LT α] (a b : α) : Prop", "{α}.lt({b}, {a})")
inline("GE.ge {α : Type} [LE α] (a b : α) : Prop", "{α}.le({b}, {a})")
inline("Dvd.dvd {α : Type} [Dvd α] (a b : α) : Prop", "{α}.dvd({a}, {b})")
inline("Ord.compare {α : Type} [Ord α] (a b : α) : Ordering", "{α}.compare({a}, {b})")
inline("HasSubset.Subset {α : Type} [HasSubset α] (a b : α) : Prop", "{α}.subset({a}, {b})")

inline("Membership.mem {α γ : Type} [Membership α γ] (s : γ) (a : α) : Prop", "{γ}.mem({s}, {a})")
inline("Insert.insert {α γ : Type} [Insert α γ] (a : α) (s : γ) : γ", "{γ}.insert({a}, {s})")
inline("Singleton.singleton {α γ : Type} [Singleton α γ] (a : α) : γ", "{γ}.singleton({a})")

inline("HPow.hPow {α β : Type} [HPow α β] (a : α) (b : β) : α", "{α}.pow({a}, {b}, {β})")
inline("HSMul.hSMul {α β : Type} [HSMul α β] (a : α) (b : β) : β", "{β}.smul({a}, {b}, {α})")
inline("HVAdd.hVAdd {α β : Type} [HVAdd α β] (a : α) (b : β) : β", "{β}.vadd({a}, {b}, {α})")
inline("HImp.himp {α : Type} [HImp α] (a b : α) : α", "{α}.himp({a}, {b})")
inline(
    "HShiftLeft.hShiftLeft {α β : Type} [HShiftLeft α β] (a : α) (b : β) : α",
    "{α}.shift_left({a}, {b})",
)
inline(
    "HShiftRight.hShiftRight {α β : Type} [HShiftRight α β] (a : α) (b : β) : α",
    "{α}.shift_right({a}, {b})",
)


@define("HasSSubset.SSubset {α : Type} [HasSSubset α] (a b : α) : Prop")
def strict_subset(α: LeanType, a: Value, b: Value) -> bool:
    return α.subset(a, b) and not α.subset(b, a)


export("Max.max", "max")
export("Min.min", "min")
export("Ord.compare", "compare")
export("Inhabited.default", "default")
export("Insert.insert", "insert")
export("Singleton.singleton", "singleton")
export("Compl.compl", "compl", "HasCompl.compl")
export("HasSubset.Subset", "Subset")
export("HasSSubset.SSubset", "SSubset")
for _name in ("Add.add", "Sub.sub", "Mul.mul", "Div.div", "Mod.mod", "Append.append"):
    _class, _, _method = _name.partition(".")
    alias(f"H{_class}.h{_class} {{α : Type}} [{_class} α] (a b : α) : α", f"{_name} a b")
