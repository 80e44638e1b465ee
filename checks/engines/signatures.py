"""Whether a model's signature fits a definition's type.

A model's signature is text that its author wrote in Python, in a small language that is not quite
Lean: `Perm` needs no size there. So it is read here, and not by the parser.

Both are reduced to an outline that leaves out sizes and proofs, so `(m : ℕ) → Equiv.Perm (Fin m)`
and `ℕ → Perm` are alike.
"""

from __future__ import annotations

import re
from typing import TypeAlias

from ...spec.terms import Binder, Pi, Sort, Term, spine

Outline: TypeAlias = "str | tuple[str, Outline] | tuple[str, Outline, Outline]"

_SIMPLE = {"ℕ": "Nat", "ℤ": "Int", "ℚ": "Rat"} | {
    name: name for name in ("Nat", "Int", "Rat", "Bool", "Prop", "String")
}
_SIZED = {"Fin": "Fin", "ZMod": "ZMod", "Perm": "Perm", "Equiv.Perm": "Perm"}
_CONTAINERS = ("List", "Finset", "Option")
_ENDS = ("", ")", "→", "×")


def outline_of_type(term: Term) -> Outline:
    if isinstance(term, Pi):
        result = outline_of_type(term.body)
        erased = term.binder.role in ("proof", "instance")
        return result if erased else ("→", outline_of_type(term.binder.type), result)
    if isinstance(term, Sort):
        return term.name
    match spine(term):
        case "Equiv", (source, target) if source == target and spine(source)[0] == "Fin":
            return "Perm"
        case "Prod", (first, second):
            return "×", outline_of_type(first), outline_of_type(second)
        case str(name), (element,) if name in _CONTAINERS:
            return name, outline_of_type(element)
        case name, _:
            return name or "?"


def read_signature(text: str) -> tuple[Outline, int]:
    """The outline, and how many arguments the model takes. Raises `ValueError`."""
    tokens = ["", *re.findall(r"[()→×]|[^\s()→×]+", text.replace("->", "→"))[::-1]]
    parts = _arrows(tokens)
    if tokens != [""]:
        raise ValueError("its brackets do not balance")
    return _joined(parts), len(parts) - 1


def leading_binders(type: Term, arity: int) -> tuple[list[Binder], Term]:
    """The binders that hold the first `arity` arguments of a model, and the type after them."""
    binders = []
    while isinstance(type, Pi) and (arity or type.binder.role in ("proof", "instance")):
        binders.append(type.binder)
        arity -= type.binder.role in ("data", "type")
        type = type.body
    return binders, type


def _joined(parts: list[Outline]) -> Outline:
    return parts[0] if len(parts) == 1 else ("→", parts[0], _joined(parts[1:]))


def _arrows(tokens: list[str]) -> list[Outline]:
    parts = [_product(tokens)]
    while tokens[-1] == "→":
        tokens.pop()
        parts.append(_product(tokens))
    return parts


def _product(tokens: list[str]) -> Outline:
    first = _application(tokens)
    if tokens[-1] != "×":
        return first
    tokens.pop()
    return "×", first, _product(tokens)


def _application(tokens: list[str]) -> Outline:
    if tokens[-1] in _ENDS:
        raise ValueError("a type is missing")
    word = tokens.pop()
    if word == "(":
        inner = _joined(_arrows(tokens))
        if tokens.pop() != ")":
            raise ValueError("its brackets do not balance")
        return inner
    if word in _CONTAINERS:
        return word, _application(tokens)
    if word in _SIZED:
        depth = 0
        while tokens[-1] and (depth or tokens[-1] not in _ENDS):  # a size may be written or not
            depth += {"(": 1, ")": -1}.get(tokens.pop(), 0)
        return _SIZED[word]
    if word not in _SIMPLE:
        raise ValueError(f"an engine cannot use the type {word}")
    return _SIMPLE[word]
