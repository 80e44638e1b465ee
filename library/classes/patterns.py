"""Types as the declarations write them: `Prod α β`, `α → Prop`. A one-letter name is a variable."""

from __future__ import annotations

import re
from functools import cache

from ...spec.terms import PROP, Binder, Const, Pi, Term, Var, apply, spine
from ..traits import type_head

MEMBERS = "Members"
"""`Members (Subgroup G)` matches the type of the members of any one subgroup."""


def key_of(pattern: Term) -> str | None:
    """The head of the types that a pattern can match."""
    return "Subtype" if type_head(pattern) == MEMBERS else type_head(pattern)


def type_args(term: Term) -> tuple[Term, ...]:
    return (term.binder.type, term.body) if isinstance(term, Pi) else spine(term)[1]


def parse_all(text: str) -> tuple[Term, ...]:
    return tuple(parse(part) for part in text.split(",") if part.strip())


@cache
def parse(text: str) -> Term:
    """Reads names, application, `→` and brackets."""
    return _parse_tokens(re.findall(r"[()→]|[^\s()→]+", text)[::-1])


def _parse_tokens(stack: list[str]) -> Term:
    parts: list[Term] = []
    while stack and (token := stack.pop()) != ")":
        if token == "→":
            return Pi(Binder("_", apply(*parts)), _parse_tokens(stack))
        if token == "(":
            parts.append(_parse_tokens(stack))
        else:
            parts.append(PROP if token == "Prop" else (Var if len(token) == 1 else Const)(token))
    return apply(*parts)
