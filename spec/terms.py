"""Core terms: what a Lean term means, with every cast and implicit argument written out.

`(n : ℚ) / 2` is `App(Const("Div.div"), (ℚ, App(Const("Coe.coe"), (ℕ, ℚ, n)), Num(2, ℚ)))`.

Variables are named and scoped lexically. A proof argument is `PROOF`. An instance parameter takes
no argument, since an operation belongs to its type, unless its class is a choice such as a
topology. `docs/spec.md` lists the conventions.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

Span: TypeAlias = tuple[int, int]
"""Start and end offsets, in characters, into the `text` of the declaration that holds the term."""

Role: TypeAlias = Literal["data", "proof", "type", "instance"]
Brackets: TypeAlias = Literal["explicit", "implicit", "strict", "instance", "auto"]


class Term:
    """The base of all terms. The elaborator adds holes, which never reach a spec."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Binder:
    """A bound name.

    The `type` of a `proof` binder is its proposition, and that of an `instance` binder is a class
    application such as `Fintype α`, which can be evaluated as a proposition. Neither is ever
    referred to by a `Var`. `auto` brackets mark an auto-bound variable.
    """

    name: str
    type: Term
    role: Role = "data"
    brackets: Brackets = "explicit"
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Var(Term):
    name: str


@dataclass(frozen=True, slots=True)
class Const(Term):
    """A declaration of the spec if it has one of this full name, otherwise a library constant."""

    name: str


@dataclass(frozen=True, slots=True)
class App(Term):
    """An application, kept flat: `function` is never an `App` itself."""

    function: Term
    args: tuple[Term, ...]
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Num(Term):
    """A numeral read in `type`. It is never negative, and a `Fraction` only for a decimal."""

    value: int | Fraction
    type: Term
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Text(Term):
    """A string literal, or a character literal."""

    value: str
    is_char: bool = False


@dataclass(frozen=True, slots=True)
class Sort(Term):
    """`Prop` or `Type`. Universe levels do not affect values, so they are dropped."""

    name: Literal["Prop", "Type"]


@dataclass(frozen=True, slots=True)
class Proof(Term):
    """An erased proof."""


@dataclass(frozen=True, slots=True)
class Lam(Term):
    """A function. Its binder is never an instance."""

    binder: Binder
    body: Term


@dataclass(frozen=True, slots=True)
class Pi(Term):
    """A function type."""

    binder: Binder
    body: Term


@dataclass(frozen=True, slots=True)
class Forall(Term):
    """A universal proposition. With a `proof` binder it is an implication."""

    binder: Binder
    body: Term


@dataclass(frozen=True, slots=True)
class Let(Term):
    binder: Binder
    value: Term
    body: Term


@dataclass(frozen=True, slots=True)
class Proj(Term):
    """Field number `index`, from 0, of a value of a structure that the spec declares."""

    value: Term
    index: int


@dataclass(frozen=True, slots=True)
class Bind:
    """The pattern that matches anything and names it; `_` names nothing."""

    name: str


@dataclass(frozen=True, slots=True)
class Equal:
    """The pattern that matches one literal: `0`, `-1`, `'a'`."""

    value: Term


@dataclass(frozen=True, slots=True)
class Offset:
    """The pattern `inner + amount` on ℕ."""

    inner: Pattern
    amount: int


@dataclass(frozen=True, slots=True)
class Construct:
    """A constructor pattern, with a pattern per field (proofs too) and none for parameters."""

    constructor: str
    fields: tuple[Pattern, ...]


@dataclass(frozen=True, slots=True)
class Named:
    """The pattern `name@inner`."""

    name: str
    inner: Pattern


Pattern: TypeAlias = Bind | Equal | Offset | Construct | Named


@dataclass(frozen=True, slots=True)
class Arm:
    """One alternative. `binders` gives the type of each name that the patterns bind."""

    binders: tuple[Binder, ...]
    patterns: tuple[Pattern, ...]
    body: Term


@dataclass(frozen=True, slots=True)
class Match(Term):
    """The body of the first arm whose patterns match `values`; `type` is that of the result."""

    values: tuple[Term, ...]
    arms: tuple[Arm, ...]
    type: Term


PROOF = Proof()
PROP = Sort("Prop")
TYPE = Sort("Type")
NAT = Const("Nat")
INT = Const("Int")
RAT = Const("Rat")
REAL = Const("Real")
BOOL = Const("Bool")
TRUE = Const("True")
FALSE = Const("False")


def apply(function: Term | str, *args: Term, span: Span | None = None) -> Term:
    """Applies a term, or the constant of that name, and keeps the application flat."""
    head = Const(function) if isinstance(function, str) else function
    if not args:
        return head
    if isinstance(head, App):
        return App(head.function, head.args + args, span or head.span)
    return App(head, args, span)


def spine(term: Term) -> tuple[str | None, tuple[Term, ...]]:
    """The name of the constant at the head of a term, if there is one, and the arguments."""
    if isinstance(term, Const):
        return term.name, ()
    if isinstance(term, App):
        head = term.function
        return (head.name if isinstance(head, Const) else None), term.args
    return None, ()


def head(term: Term) -> str | None:
    """The name of the constant at the head of a term, if there is one."""
    return spine(term)[0]
