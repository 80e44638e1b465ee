"""Values as Lean terms. Unlike a report's text, these need no Mathlib where the type needs none."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ...library.base import LeanType
from ...library.values import Value
from .errors import NoCertificate

MAX_POINTS = 64
"""The longest table of a function that is written out."""

_CORE_NAMES = {"ℕ": "Nat", "ℤ": "Int", "ℚ": "Rat"}


def term_text(type: Any, value: Value, shown: str | None = None, reach: int = 0) -> str:
    """A term for the value, to be elaborated where its type is known.

    `shown` is the search's own text for a function on an infinite domain. Where that leaves points
    open, a function on ℕ is written out up to `reach`.
    """
    if isinstance(value, LeanType):
        return _with_core_names(str(value))
    match type.head:
        case "Fin":
            return f"⟨{value}, by evaluate⟩"
        case "Prop":
            return "True" if value else "False"
        case "List" | "Array":
            items = ", ".join(term_text(type.args[0], item) for item in value)
            return f"[{items}]" if type.head == "List" else f"#[{items}]"
        case "Prod":
            return "({}, {})".format(*map(term_text, type.args, value))
        case "Option":
            return "none" if value is None else f"some ({term_text(type.args[0], value[0])})"
        case "Subtype" | "PNat":
            inner = term_text(type.args[0], value) if type.args else value
            return f"⟨{inner}, by evaluate⟩"
        case "Pi" if type.domain.finite:
            outputs = [term_text(type.codomain_at(x), value(x)) for x in _points(type.domain)]
            return _table(type.domain, outputs)
        case "Pi" if type.domain.head == "Nat" and "…" in (shown or type.show(value)):
            points = range(min(reach, MAX_POINTS) + 1)
            arms = (f"| {x} => ({term_text(type.codomain_at(x), value(x))})" for x in points)
            return f"fun x => match x with {' '.join(arms)} | _ => default"
        case "Equiv" if type.finite:
            source, target = type.args
            back = {value(x): x for x in _points(source)}
            forward = _table(source, [term_text(target, value(x)) for x in source.values])
            backward = _table(target, [term_text(source, back[y]) for y in target.values])
            return f"⟨{forward}, {backward}, by decide, by decide⟩"
    text = shown or type.show(value)
    if "…" in text or "≈" in text or text == "?":
        raise NoCertificate(f"a value of {type} cannot be written as a Lean term")
    return _with_core_names(text)


def _with_core_names(text: str) -> str:
    return re.sub("[ℕℤℚ](?![+∞≥])", lambda found: _CORE_NAMES[found[0]], text)


def _points(domain: LeanType) -> Sequence[Value]:
    if domain.cardinality() > MAX_POINTS:
        raise NoCertificate(f"a function on {domain} has too many points to write out")
    return domain.values


def _table(domain: LeanType, outputs: Sequence[str]) -> str:
    if not outputs:
        return "Fin.elim0" if domain.head == "Fin" else "nofun"
    *first, last = outputs
    tests = [
        f"x.val = {x}" if domain.head == "Fin" else f"x = ({term_text(domain, x)})"
        for x in domain.values
    ]
    arms = "".join(f"if {test} then ({y}) else " for test, y in zip(tests, first, strict=False))
    return f"fun {'x' if first else '_'} => {arms}({last})"
