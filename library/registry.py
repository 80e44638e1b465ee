"""The table of library constants, and the ways to add to it.

A constant is its Lean signature beside its meaning:

    @define("Finset.sum {α β : Type} [AddCommMonoid β] (s : Finset α) (f : α → β) : β")
    def finset_sum(β, s, f): ...

    inline("List.length {α : Type} (l : List α) : ℕ", "len({l})")

A signature names every parameter, in Lean's order, before the colon. A meaning takes only the
parameters that it needs, by name; a type arrives as a `LeanType`. A type constructor is a constant
whose meaning returns a `LeanType`, and a class is one whose meaning says if there is an instance.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from string import Formatter
from typing import Any, TypeVar

from ..spec.display import show_term
from ..spec.terms import PROP, Binder, Pi, Term
from .junk import JunkRule
from .signatures import elaborated

Meaning = TypeVar("Meaning", bound=Callable[..., Any])


@dataclass(frozen=True)
class Parameter:
    """A parameter that takes an argument in core terms: any but an instance."""

    name: str
    type: str
    """For people. `term` is the type itself."""
    term: Term = field(default=PROP, compare=False)

    @cached_property
    def arity(self) -> int:
        """The arrows in its declared type. To that depth, the argument may be a bare callable."""
        arrows, rest = 0, self.term
        while isinstance(rest, Pi):
            arrows, rest = arrows + 1, rest.body
        return arrows


@dataclass(frozen=True)
class Matcher:
    """How a constructor pattern matches: Python expressions in which `{0}` is the value."""

    test: str
    fields: tuple[str, ...]


@dataclass(frozen=True)
class Constant:
    """One constant. With neither `meaning`, `template` nor `alias`, it is only recognised."""

    name: str
    signature: str
    """What follows the name in Lean: the binders, a colon and the result type."""
    meaning: Callable[..., Any] | None = None
    template: str | None = None
    """A Python expression in which `{x}` stands for the argument `x`."""
    alias: str | None = None
    """Lean text for which the constant stands. The elaborator unfolds it."""
    matcher: Matcher | None = None
    protected: bool = False
    """As in Lean: opening its namespace does not bring the short name into scope."""
    undecidable: bool = False
    """Whether it can raise `Undecided` of itself, other than for size."""
    rising: str | None = None
    """A parameter in ℕ such that the value, in ℕ, never falls as it grows and the others stay."""
    junk: JunkRule | None = None
    """How to tell that these arguments give a junk value."""
    positional: bool = False
    """Whether `meaning` takes every argument in order, in place of some by name."""

    @cached_property
    def _elaborated(self) -> tuple[tuple[Binder, ...], Term]:
        return elaborated(self.name, self.signature)

    @property
    def binders(self) -> tuple[Binder, ...]:
        """The parameters that take an argument in core terms: all but the instances."""
        return self._elaborated[0]

    @property
    def result(self) -> Term:
        """The type after the colon."""
        return self._elaborated[1]

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(Parameter(b.name, show_term(b.type), b.type) for b in self.binders)

    @cached_property
    def needs(self) -> tuple[int, ...]:
        """For each parameter of `meaning`, the position of its argument in a core term."""
        if self.meaning is None:
            return ()
        if self.positional:
            return tuple(range(len(self.parameters)))
        return self.positions(self.meaning)

    @cached_property
    def rises_with(self) -> int | None:
        """The position of the argument that `rising` names."""
        return [p.name for p in self.parameters].index(self.rising) if self.rising else None

    def positions(self, function: Callable[..., Any]) -> tuple[int, ...]:
        """Where the arguments that a Python function asks for by name stand in a core term."""
        code = function.__code__
        positions = {_python_name(p.name): index for index, p in enumerate(self.parameters)}
        return tuple(positions[name] for name in code.co_varnames[: code.co_argcount])

    @cached_property
    def reads(self) -> tuple[int, ...]:
        """The positions of the arguments that `function` takes. No others need be evaluated."""
        if self.template is None:
            return self.needs
        holes = {name for _, name, _, _ in Formatter().parse(self.template)}
        return tuple(index for index, binder in enumerate(self.binders) if binder.name in holes)

    @cached_property
    def function(self) -> Callable[..., Any] | None:
        """The meaning, in whichever way it was given. None if the constant has none."""
        if self.template is None:
            return self.meaning
        names = {self.binders[index].name: f"_argument{index}" for index in self.reads}
        return eval(f"lambda {', '.join(names.values())}: {self.template.format_map(names)}", {})


CONSTANTS: dict[str, Constant] = {}

EXPORTS: dict[str, str] = {}
"""Other names for constants: `max` for `Max.max`, `some` for `Option.some`."""

INTERNAL: dict[str, bool] = {}
"""Constants that neither Lean nor Mathlib has, each with whether dot notation reaches it."""


def define(
    declaration: str,
    *,
    undecidable: bool = False,
    matcher: Matcher | None = None,
    rising: str | None = None,
    junk: JunkRule | None = None,
    positional: bool = False,
) -> Callable[[Meaning], Meaning]:
    """Gives a constant a Python function as its meaning. Start with `protected` as Lean does."""

    def register(meaning: Meaning) -> Meaning:
        _add(
            declaration,
            meaning=meaning,
            undecidable=undecidable,
            matcher=matcher,
            rising=rising,
            junk=junk,
            positional=positional,
        )
        return meaning

    return register


def inline(
    declaration: str,
    template: str,
    *,
    matcher: Matcher | None = None,
    rising: str | None = None,
    junk: JunkRule | None = None,
) -> None:
    """Gives a constant a Python expression, over builtins only, as its meaning."""
    _add(declaration, template=template, matcher=matcher, rising=rising, junk=junk)


def alias(declaration: str, body: str) -> None:
    """Declares a reducible name, such as `Equiv.Perm (α : Type) : Type` for `Equiv α α`."""
    _add(declaration, alias=body)


def recognise(declaration: str) -> None:
    """Declares a constant that can be read, so that it hides no other name, but not evaluated."""
    _add(declaration)


def export(full_name: str, *names: str) -> None:
    EXPORTS.update(dict.fromkeys(names, full_name))


def internal(*names: str, after_a_dot: bool = False) -> None:
    """Keeps names from users. `after_a_dot` is for a field that Lean finds by unfolding a type."""
    INTERNAL.update(dict.fromkeys(names, after_a_dot))


def _add(declaration: str, **fields: Any) -> None:
    protected = declaration.startswith("protected ")
    name, signature = declaration.removeprefix("protected ").split(maxsplit=1)
    if name in CONSTANTS:
        raise ValueError(f"the library declares {name} twice")
    CONSTANTS[name] = Constant(name, signature, protected=protected, **fields)


def _python_name(name: str) -> str:
    """How a Lean parameter is spelt in Python: `l₁` as `l1`, `s'` as `s_`."""
    return re.sub("[₀-₉]", lambda digit: str(ord(digit[0]) - ord("₀")), name).replace("'", "_")
