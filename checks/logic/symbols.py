"""What the constants in a term are: definitions, constructors, types or library entries."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ... import library
from ...library import traits
from ...library.traits import Equality, Traits
from ...spec.document import Constructor, Declaration, Spec
from ...spec.terms import (
    PROP,
    TYPE,
    App,
    Binder,
    Const,
    Forall,
    Lam,
    Let,
    Match,
    Pi,
    Term,
    apply,
    head,
    spine,
)
from .unfolding import Unfolder


@dataclass(frozen=True, slots=True)
class Python(Term):
    """One of our own Python objects, in a term that the compiler has made.

    Applied, it takes all its arguments at once, and a `fun` among them is a bare callable.
    """

    value: Any = field(compare=False)
    name: str = field(compare=False)
    identity: Hashable


def embedded(value: Any, name: str) -> Term:
    return Python(value, name, id(value))


def python(function: Any, *args: Term, name: str | None = None) -> Term:
    """A call to a function. With no arguments to wait for, it is made at once."""
    if not args:
        return embedded(function(), "constant")
    return apply(embedded(function, name or function.__name__), *args)


NO_ARGUMENT = Binder("", PROP, "proof")


def delayed(term: Term) -> Term:
    """As an argument of a `Python` object, a function of no arguments that evaluates the term."""
    return Lam(NO_ARGUMENT, term)


def telescope(type: Term | None) -> tuple[list[Binder], Term | None]:
    """The binders of a function type that take an argument, and its result type."""
    binders: list[Binder] = []
    while isinstance(type, Pi):
        if type.binder.role != "instance":
            binders.append(type.binder)
        type = type.body
    return binders, type


def parameters(value: Term, most: int | None = None) -> tuple[list[Binder], Term]:
    """The leading binders of a `fun`, and its body."""
    binders: list[Binder] = []
    while isinstance(value, Lam) and len(binders) != most:
        binders.append(value.binder)
        value = value.body
    return binders, value


def taking_arguments(binders: Collection[Binder]) -> list[Binder]:
    return [binder for binder in binders if binder.role != "instance"]


class Symbols:
    def __init__(self, spec: Spec, replaced: Collection[str]) -> None:
        self.declarations = spec.by_key
        self.library = library.constants()
        self.replaced = replaced
        self._spec = spec
        self.unfolder = Unfolder(spec, replaced)
        self.graph = self.unfolder.graph

    @cached_property
    def constructors(self) -> dict[str, tuple[Declaration, Constructor]]:
        return {c.name: (d, c) for d in self._spec.declarations for c in d.constructors}

    def is_library(self, name: str | None) -> bool:
        """A declaration of the spec hides a library constant of the same name."""
        return name not in self.declarations and name not in self.constructors

    def spine(self, term: Term) -> tuple[str | None, tuple[Term, ...]]:
        """The head and arguments of an application, with no head unless it is the library's."""
        name, args = spine(term)
        return (name if self.is_library(name) else None), args

    def binders(self, name: str) -> list[Binder]:
        """What the Python function of a declaration or constructor takes."""
        if name not in self.declarations:
            owner, constructor = self.constructors[name]
            return taking_arguments((*owner.parameters, *constructor.fields))
        declaration = self.declarations[name]
        if declaration.kind == "type":
            return taking_arguments(declaration.parameters)
        body = self.graph.body(name)
        return telescope(declaration.type)[0] if body is None else parameters(body)[0]

    def arity(self, name: str) -> int:
        if not self.is_library(name):
            return len(self.binders(name))
        return len(self.library[name].binders) if name in self.library else 0

    def sort(self, term: Term) -> Term | None:
        """`PROP` for a proposition and `TYPE` for a type, as far as its head shows."""
        match term:
            case Forall():
                return PROP
            case Pi():
                return TYPE
            case Let():
                return self.sort(term.body)
            case Match():
                return term.type if term.type in (PROP, TYPE) else None
            case Const(name) | App(Const(name)):
                return self._result_sort(name, spine(term)[1])
            case _:
                return None

    def _result_sort(self, name: str, args: tuple[Term, ...]) -> Term | None:
        if declaration := self.declarations.get(name):
            binders, result = telescope(declaration.type)
            if result is None and declaration.kind == "type":
                return TYPE
            return result if result in (PROP, TYPE) and len(args) == len(binders) else None
        if name in ("ite", "cond") and args:
            return args[0] if args[0] in (PROP, TYPE) else None
        if name in self.library and len(args) == self.arity(name):
            result = self.library[name].result
            return result if result in (PROP, TYPE) else None
        return None

    def is_plain(self, type: Term, inside: frozenset[str] = frozenset()) -> bool:
        """Whether the values are data with no function in them, and so are safe as keys."""
        name = head(type)
        if declaration := self.declarations.get(name or ""):
            if declaration.kind != "type" or declaration.parameters or name in inside:
                return name in inside
            fields = (f for c in declaration.constructors for f in c.fields if f.role != "proof")
            return all(self.is_plain(f.type, inside | {declaration.key}) for f in fields)
        plain = self.traits(type).equality is Equality.PLAIN
        return plain and all(self.is_plain(part, inside) for part in traits.parts(type))

    def traits(self, type: Term) -> Traits:
        return traits.traits_of(type, self.declarations)

    def may_be_finite(self, type: Term) -> bool:
        """Whether the type is finite for some values of its variables, by the look of it."""
        return traits.may_be_finite(type, self.declarations)

    def is_finite(self, type: Term) -> bool:
        """Whether the type is finite whatever its variables are."""
        return traits.is_finite(type, self.declarations)
