"""Reports the junk values that an evaluation meets: `2 - 5 = 0`, `7 / 2 = 3`, `x / 0 = 0`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ...library.base import LeanType
from ...library.junk import Found, JunkKind, has_default_extrema, wrapped, wraps
from ...library.traits import traits_of
from ...library.values import Undecided, Unsupported, Value
from ...spec.terms import App, Const, Lam, Num, Span, Term, apply, spine

if TYPE_CHECKING:
    from .emitter import Emitter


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


def _left_out(term: Term) -> Term | None:
    """For `⨅ i ∈ s, …`, the indices outside `s`: each counts, with the value `sInf ∅`."""
    match spine(term):
        case "iInf" | "iSup" as name, (
            type,
            index,
            Lam(binder, App(Const(inner), (_, guard, Lam(proof)))),
        ):
            traits = traits_of(type)
            matters = has_default_extrema(traits) and (traits.signed or name == "iInf")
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


def watch(emitter: Emitter, term: Term, trace: Trace) -> None:
    """Adds a statement that checks the operands of a term, if it can have a junk value."""
    name, args = emitter.symbols.spine(term)
    constant = emitter.symbols.library.get(name or "")
    rule = constant and constant.junk
    if isinstance(term, Num) and wraps(traits_of(term.type)):
        check, args = (lambda type: wrapped(type, int(term.value), str(term.value))), (term.type,)
    elif constant and rule and (rule.at is None or rule.at(traits_of(args[0]))):
        check, args = rule.check, [args[at] for at in constant.positions(rule.check)]
    elif left_out := _left_out(term):
        check, args = _outside(str(name)), (args[0], left_out)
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
