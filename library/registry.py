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
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

Meaning = TypeVar("Meaning", bound=Callable[..., Any])

_OPENERS = "({[⦃"
_CLOSERS = ")}]⦄"


@dataclass(frozen=True)
class Parameter:
    """A parameter that takes an argument in core terms: any but an instance."""

    name: str
    type: str

    @cached_property
    def arity(self) -> int:
        """The arrows in its declared type. To that depth, the argument may be a bare callable."""
        return sum(char == "→" and depth == 0 for _, char, depth in _with_depth(self.type))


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

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        found = []
        start = 0
        for index, char, depth in _with_depth(self.signature):
            if depth == 0 and char == ":":
                break
            if depth == 0 and char in _OPENERS:
                start = index
            elif depth == 0 and char in _CLOSERS and char != "]":
                names, _, declared = self.signature[start + 1 : index].partition(":")
                declared = declared.partition(":=")[0].strip()
                found.extend(Parameter(name, declared) for name in names.split())
        return tuple(found)

    @cached_property
    def needs(self) -> tuple[int, ...]:
        """For each parameter of `meaning`, the position of its argument in a core term."""
        if self.meaning is None:
            return ()
        code = self.meaning.__code__
        positions = {_python_name(p.name): index for index, p in enumerate(self.parameters)}
        return tuple(positions[name] for name in code.co_varnames[: code.co_argcount])


CONSTANTS: dict[str, Constant] = {}

EXPORTS: dict[str, str] = {}
"""Other names for constants: `max` for `Max.max`, `some` for `Option.some`."""


def define(
    declaration: str, *, undecidable: bool = False, matcher: Matcher | None = None
) -> Callable[[Meaning], Meaning]:
    """Gives a constant a Python function as its meaning. Start with `protected` as Lean does."""

    def register(meaning: Meaning) -> Meaning:
        _add(declaration, meaning=meaning, undecidable=undecidable, matcher=matcher)
        return meaning

    return register


def inline(declaration: str, template: str, *, matcher: Matcher | None = None) -> None:
    """Gives a constant a Python expression, over builtins only, as its meaning."""
    _add(declaration, template=template, matcher=matcher)


def alias(declaration: str, body: str) -> None:
    """Declares a reducible name, such as `Equiv.Perm (α : Type) : Type` for `Equiv α α`."""
    _add(declaration, alias=body)


def recognise(declaration: str) -> None:
    """Declares a constant that can be read, so that it hides no other name, but not evaluated."""
    _add(declaration)


def export(full_name: str, *names: str) -> None:
    EXPORTS.update(dict.fromkeys(names, full_name))


def _add(declaration: str, **fields: Any) -> None:
    protected = declaration.startswith("protected ")
    name, signature = declaration.removeprefix("protected ").split(maxsplit=1)
    if name in CONSTANTS:
        raise ValueError(f"the library declares {name} twice")
    CONSTANTS[name] = Constant(name, signature, protected=protected, **fields)


def _with_depth(text: str) -> Iterator[tuple[int, str, int]]:
    """Each character with its index and the number of brackets that strictly enclose it."""
    depth = 0
    for index, char in enumerate(text):
        depth -= char in _CLOSERS
        yield index, char, depth
        depth += char in _OPENERS


def _python_name(name: str) -> str:
    """How a Lean parameter is spelt in Python: `l₁` as `l1`, `s'` as `s_`."""
    return re.sub("[₀-₉]", lambda digit: str(ord(digit[0]) - ord("₀")), name).replace("'", "_")
