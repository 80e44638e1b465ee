"""What a problem's variables are for the solver: a number, a table of constants, or unknown.

`i : Fin 3` is an integer with `0 ≤ i < 3`. `s : Finset (Fin 3)` is three truth values. `l : List ℕ`
is a value of a sort about which the solver knows nothing, and `f : ℕ → ℕ` has no value at all.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from itertools import count, islice, product
from typing import Any, NamedTuple

from ...library.kleene import UNGUARDED
from ...library.traits import System, Traits, traits_of
from ...library.values import Unsupported, Value
from ...library.work import Work
from ...spec.terms import (
    BOOL,
    PROP,
    TYPE,
    Binder,
    Pi,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ...spec.traverse import beta
from ..logic.symbols import telescope
from ..logic.unfolding import Unfolder
from ..replay import Interpreter
from .syntax import Expr, call, every

EVALUATION_UNITS = 200_000
"""For a term whose variables are all known. A costlier one is left as an unknown constant."""
MAX_POINTS = 64
"""A quantifier over so few values is written out, which solvers find far easier."""
MAX_CELLS = 600
"""The largest table: a graph on 35 vertices."""


class NoSort(Exception):
    """A value that the solver cannot hold, such as a function. The term around it is unknown."""


class Table(NamedTuple):
    """A function, set or graph over finite types: a constant for each point."""

    cells: dict[tuple[Value, ...], Expr]
    result: Term


class Variables(ABC):
    def __init__(self, unfolder: Unfolder) -> None:
        self.unfolder = unfolder
        self.commands: list[str] = []
        self.exact = True
        """False once some part has been left unknown."""
        self.quantifies_tables = False
        self.products = 0
        """How many products of two unknown numbers have been written."""
        self.types: dict[str, Term] = {}
        self.symbols: dict[str, Expr | Table] = {}
        """Of the variables. One that has none, such as a function on ℕ, is an unknown function."""
        self.monoids: set[Term] = set()
        """The type variables in which a power is a product."""
        self._interpreter = Interpreter(unfolder.spec)
        self._bound: list[str] = []
        self._names: dict[Hashable, str] = {}
        self._serial = count().__next__

    def traits(self, type: Term) -> Traits:
        return traits_of(type, self.unfolder.spec.by_key)

    def plain(self, type: Term) -> Term:
        """A type, without the definitions that only name it."""
        return self.unfolder.until(type, lambda found: self.unfolder.step(found) is None) or type

    def declare(self, binder: Binder) -> None:
        """Adds a variable of the whole problem. Its name must be new."""
        self.types[binder.name] = binder.type
        with suppress(NoSort):
            self.symbols[binder.name], constants, guard = self._variable(binder)
            self.commands += [f"(declare-const {name} {sort})" for name, sort in constants]
            self.require(guard())

    def require(self, claim: Expr) -> None:
        if claim is not True:
            self.commands.append(call("assert", claim))

    def _variable(
        self, binder: Binder
    ) -> tuple[Expr | Table, list[tuple[str, str]], Callable[[], Expr]]:
        """Its symbol, the constants in that, and the condition that they are of its type."""
        type = self.plain(binder.type)
        if layout := self._layout(type):
            points, result = layout
            sort, names = self.sort(result), [f"v{self._serial()}" for _ in points]
            distinct = len(names) > 1 and head(type) in ("Equiv", "Function.Embedding")

            def guard() -> Expr:
                fits = (self._fits(name, result) for name in names)
                return every([*fits, call("distinct", *names) if distinct else True])

            table = Table(dict(zip(points, names, strict=True)), result)
            return table, [(name, sort) for name in names], guard
        name = f"v{self._serial()}"
        return name, [(name, self.sort(type))], lambda: self._fits(name, type)

    def _layout(self, type: Term) -> tuple[list[tuple[Value, ...]], Term] | None:
        """The points and the type of the cells, for a type whose values are tables."""
        name, args = self.spine(type)
        if isinstance(type, Pi):
            binders, result = telescope(type)
            domains = [binder.type for binder in binders]
            used = set[str]().union(*map(self.free_in, [*domains, result or PROP]))
            if result is None or any(b.role != "data" or b.name in used for b in binders):
                return None
        elif name in ("Finset", "Set", "SimpleGraph"):
            domains, result = [args[0]] * (1 + (name == "SimpleGraph")), PROP
        elif name in ("Matrix", "Function.Embedding") or (name == "Equiv" and args[0] == args[1]):
            *domains, result = args
        else:
            return None
        axes = [axis for domain in domains if (axis := self.points(domain)) is not None]
        if len(axes) < len(domains):
            return None
        cells = (p for p in product(*axes) if name != "SimpleGraph" or p[0] < p[1])
        points = list(islice(cells, MAX_CELLS + 1))
        return (points, self.plain(result)) if len(points) <= MAX_CELLS else None

    def points(self, type: Term) -> list[Value] | None:
        """All the values of a small type of numbers or truth values."""
        type = self.plain(type)
        found = self.known(type) if self.traits(type).modular or type in (BOOL, PROP) else None
        if found is None or not found.finite or found.cardinality() > MAX_POINTS:
            return None
        return list(found.values)

    def sort(self, type: Term) -> str:
        type = self.plain(type)
        (name, args), traits = self.spine(type), self.traits(type)
        if type in (PROP, BOOL):
            return "Bool"
        if self.is_number(type):
            return "Int" if traits.system is System.INTEGERS else "Real"
        if name == "Subtype":
            return self.sort(args[0])
        varies = not self.free_in(type).isdisjoint(self._bound)
        if varies or type == TYPE or isinstance(type, Pi) or self._layout(type):
            raise NoSort
        self.exact = False
        return self.named(("sort", type), "(declare-sort {} 0)")

    def is_number(self, type: Term) -> bool:
        """Whether the solver holds its values as numbers. For `ZMod n`, that takes a known `n`."""
        traits = self.traits(type)
        return traits.ordered or (traits.modular and bool(self.known(spine(type)[1][0])))

    def _fits(self, value: Expr, type: Term) -> Expr:
        """That a value of the sort is one of the type."""
        type = self.plain(type)
        (name, args), traits, sort = self.spine(type), self.traits(type), self.sort(type)
        if name == "Subtype":
            point = Binder(f"✝{self._serial()}", args[0])
            with self.binding(point, value):
                return every(
                    [self._fits(value, args[0]), self.holds(beta(args[1], [Var(point.name)]))]
                )
        if not self.is_number(type):
            # The solver takes every sort to have a value, but a type may be empty.
            return sort == "Bool" or self.named(("inhabited", sort), "(declare-const {} Bool)")
        if traits.system is System.RATIONALS and self._bound:
            # Read over all the reals, `∀ q : ℚ, q * q ≠ 2` would be false.
            self.exact = False
            return call(self.named("rational", "(declare-fun {} (Real) Bool)"), value)
        least = 0 if traits.modular else traits.least
        low = least is None or call("<=", least if sort == "Int" else Fraction(least), value)
        return every(
            [low, not traits.modular or call("<", value, self.value(args[0], apply("Nat")))]
        )

    def named(self, key: Hashable, declaration: str) -> str:
        """A symbol that is declared once. No name from the input ever reaches the solver."""
        if key not in self._names:
            self._names[key] = f"s{self._serial()}"
            self.commands.append(declaration.format(self._names[key]))
        return self._names[key]

    @contextmanager
    def binding(self, binder: Binder, symbol: Expr | Table) -> Iterator[None]:
        self.types[binder.name], self.symbols[binder.name] = binder.type, symbol
        self._bound.append(binder.name)
        try:
            yield
        finally:
            del self.types[binder.name], self.symbols[binder.name], self._bound[-1]

    def is_ground(self, term: Term) -> bool:
        """Whether it is free of the variables that the solver's own quantifiers bind."""
        names = self.free_in(term).intersection(self._bound)
        return not any(isinstance(self.symbols[name], str | Table) for name in names)

    def spine(self, term: Term) -> tuple[str | None, tuple[Term, ...]]:
        """With no head, unless it is the library's."""
        name, args = spine(term)
        return (name if name and self._interpreter.is_library(name) else None), args

    def free_in(self, term: Term) -> set[str]:
        return self._interpreter.free_in(term)

    def known(self, term: Term) -> Any:
        """The value of a term whose variables all have literal values; else None."""
        values = {name: self.symbols.get(name, "") for name in self.free_in(term)}
        if any(isinstance(value, str | Table) for value in values.values()):
            return None
        with suppress(Unsupported, *UNGUARDED):
            return Work(EVALUATION_UNITS).attempt(lambda: self._interpreter.value(term, values))

    @abstractmethod
    def value(self, term: Term, type: Term) -> Expr:
        """A term of that type. Raises `NoSort` if the type has no sort."""

    def holds(self, proposition: Term) -> Expr:
        return self.value(proposition, PROP)
