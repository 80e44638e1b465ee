"""Reports the junk values that an evaluation meets: `2 - 5 = 0`, `7 / 2 = 3`, `x / 0 = 0`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from ...library.base import LeanType
from ...library.values import Undecided, Unsupported, Value
from ...spec.terms import App, Const, Lam, Num, Span, Term, apply, head, spine

if TYPE_CHECKING:
    from .emitter import Emitter

JunkKind: TypeAlias = Literal[
    "truncated-subtraction",
    "rounded-division",
    "division-by-zero",
    "fin-wrap-around",
    "empty-infimum",
    "index-out-of-range",
    "outside-domain",
]


@dataclass(frozen=True)
class Junk:
    kind: JunkKind
    message: str
    """The operation on its actual operands: `2 - 5 is 0 in ℕ`."""
    term: Term
    span: Span | None
    declaration: str | None
    """The key of the definition whose text `span` points into; None for the compiled term's."""


Trace: TypeAlias = Callable[[Junk], None]
Found: TypeAlias = tuple[JunkKind, str] | None

_FIELDS = ("Rat", "Real", "NNReal", "Complex", "ZMod")
_INTEGERS = ("Nat", "Int")


def _wrapped(type: LeanType, exact: int, text: str) -> Found:
    size = type.args[0]
    if 0 <= exact < size:
        return None
    return "fin-wrap-around", f"{text} is {exact % size} in {type}"


def _subtraction(type: LeanType, a: Value, b: Value) -> Found:
    text = f"{type.show(a)} - {type.show(b)}"
    if type.head == "Fin":
        return _wrapped(type, a - b, text)
    if a < b:
        return "truncated-subtraction", f"{text} is {type.show(type.sub(a, b))} in {type}"
    return None


def _division(type: LeanType, a: Value, b: Value) -> Found:
    if b == 0:
        return "division-by-zero", f"{type.show(a)} / 0 is 0"
    if type.head in (*_INTEGERS, "Fin") and a % b:
        text = f"{type.show(a)} / {type.show(b)} is {type.show(type.div(a, b))} in {type}"
        return "rounded-division", text
    return None


def _remainder(type: LeanType, a: Value, b: Value) -> Found:
    return None if b else ("division-by-zero", f"{type.show(a)} % 0 is {type.show(a)}")


def _inverse(type: LeanType, a: Value) -> Found:
    return ("division-by-zero", "0⁻¹ is 0") if a == 0 else None


def _extremum(name: str) -> Callable[..., Found]:
    def check(type: LeanType, members: Value) -> Found:
        return None if members.nonempty() else ("empty-infimum", f"{name} ∅ is 0 in {type}")

    return check


def _left_out(term: Term) -> Term | None:
    """For `⨅ i ∈ s, …`, the indices outside `s`: each counts, with the value `sInf ∅`."""
    match spine(term):
        case "iInf" | "iSup" as name, (
            type,
            index,
            Lam(binder, App(Const(inner), (_, guard, Lam(proof)))),
        ):
            matters = head(type) in ("Int", "Real") or (head(type), name) == ("Nat", "iInf")
            if matters and inner == name and proof.role == "proof":
                return apply("setOf", index, Lam(binder, apply("Not", guard)))
    return None


def _outside(name: str) -> Callable[..., Found]:
    def check(type: LeanType, indices: Value) -> Found:
        extremum = "sInf" if name == "iInf" else "sSup"
        text = (
            f"an index that fails the condition counts too, as {extremum} ∅, which is 0 in {type}"
        )
        return ("empty-infimum", text) if indices.nonempty() else None

    return check


def _index(items: Sequence[Value], index: int) -> Found:
    if index < len(items):
        return None
    return "index-out-of-range", f"index {index} of a list of length {len(items)} gives a default"


def _first(items: Sequence[Value]) -> Found:
    return None if items else ("index-out-of-range", "an end of the empty list is a default")


def _clamped(value: int) -> Found:
    return ("truncated-subtraction", f"({value}).toNat is 0") if value < 0 else None


def _predecessor(value: int) -> Found:
    return None if value else ("truncated-subtraction", "Nat.pred 0 is 0")


def _root(value: Value) -> Found:
    return ("outside-domain", "the square root of a negative number is 0") if value < 0 else None


def _logarithm(value: Value) -> Found:
    return ("outside-domain", "Real.log is applied to a number ≤ 0") if value <= 0 else None


_ON_TYPES: dict[str, tuple[Sequence[str], Callable[..., Found]]] = {
    "Sub.sub": (("Nat", "Fin", "NNReal"), _subtraction),
    "Add.add": (("Fin",), lambda type, a, b: _wrapped(type, a + b, f"{a} + {b}")),
    "Mul.mul": (("Fin",), lambda type, a, b: _wrapped(type, a * b, f"{a} * {b}")),
    "Div.div": ((*_INTEGERS, "Fin", *_FIELDS), _division),
    "Mod.mod": (_INTEGERS, _remainder),
    "Inv.inv": (_FIELDS, _inverse),
    "InfSet.sInf": (("Nat", "Int", "Real"), _extremum("sInf")),
    "SupSet.sSup": (("Nat", "Int", "Real"), _extremum("sSup")),
}
"""Operators, with the types at which they have junk values. A check takes all the arguments."""

_ON_VALUES: dict[str, tuple[slice, Callable[..., Found]]] = {
    **dict.fromkeys(["List.getElem!", "List.getD", "List.getI"], (slice(1, 3), _index)),
    **dict.fromkeys(["Array.getElem!", "Array.getD"], (slice(1, 3), _index)),
    **dict.fromkeys(["List.head!", "List.headI", "List.headD"], (slice(1, 2), _first)),
    **dict.fromkeys(["List.getLast!", "List.getLastI", "List.getLastD"], (slice(1, 2), _first)),
    "Int.toNat": (slice(1), _clamped),
    "Nat.pred": (slice(1), _predecessor),
    "Real.sqrt": (slice(1), _root),
    "Real.log": (slice(1), _logarithm),
}
"""Functions, with the arguments that their checks take."""


def watch(emitter: Emitter, term: Term, trace: Trace) -> None:
    """Adds a statement that checks the operands of a term, if it can have a junk value."""
    name, args = spine(term)
    if isinstance(term, Num) and head(term.type) == "Fin":
        check, args = (lambda type: _wrapped(type, int(term.value), str(term.value))), (term.type,)
    elif name in _ON_TYPES and head(args[0]) in _ON_TYPES[name][0]:
        check = _ON_TYPES[name][1]
    elif left_out := _left_out(term):
        check, args = _outside(str(name)), (args[0], left_out)
    elif name in _ON_VALUES:
        taken, check = _ON_VALUES[name]
        args = args[taken]
    else:
        return
    span = term.span if isinstance(term, App | Num) else None
    inside = emitter.inside

    def report(*values: Value) -> None:
        try:
            found = check(*values)
        except (Undecided, Unsupported):
            return
        if found:
            trace(Junk(*found, term, span, inside))

    with emitter.untraced():
        codes = [emitter.expression(arg) for arg in args]
    emitter.block.add(emitter.call(report, *codes))
