"""Core terms as SMT-LIB, in such a way that whatever holds in Lean can hold for the solver.

    (n : ℕ) (f : ℕ → ℝ) (h : f (n - 1) < Real.log 2)

declares `n` as an integer that is not negative, and asserts `(< (f (maxInt (- n 1) 0)) c)`. A part
with no rule, such as `f` or `Real.log 2`, is an unknown function of its arguments. So "unsat" is a
proof. A model is only a proposal, and is worth trying if the translation is `exact`.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from itertools import count, islice, product
from typing import Any, NamedTuple, TypeAlias

from ... import library
from ...library.kleene import UNGUARDED
from ...library.traits import System, Traits, traits_of
from ...library.values import Unsupported, Value
from ...library.work import Work, spend
from ...spec.terms import (
    BOOL,
    PROP,
    TYPE,
    App,
    Binder,
    Forall,
    Match,
    Num,
    Pi,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ...spec.traverse import beta
from ..logic.arguments import parameters_at
from ..logic.connectives import junction, necessary, open_binder, open_exists
from ..logic.symbols import telescope
from ..logic.unfolding import Unfolder
from ..replay import Interpreter
from . import syntax
from .syntax import Expr, call, equal, every, negated, some

TERM_UNITS = 150
"""The work of translating one term."""
EVALUATION_UNITS = 200_000
"""For a term whose variables are all known. A costlier one is left as an unknown constant."""
MAX_POINTS = 64
"""A quantifier over so few values is written out, which solvers find far easier."""
MAX_CELLS = 600
"""The largest table: a graph on 35 vertices."""

Rule: TypeAlias = Callable[..., "Expr | Term | None"]
"""Takes the translation and a constant's arguments. It gives the expression, or a term that has the
same value, or None to leave the constant unknown."""
RULES: dict[str, Rule] = {}


def rule(*names: str) -> Callable[[Rule], Rule]:
    def register(function: Rule) -> Rule:
        if not RULES.keys().isdisjoint(names):
            raise ValueError(f"two rules translate one of {names}")
        RULES.update(dict.fromkeys(names, function))
        return function

    return register


class NoSort(Exception):
    """A value that the solver cannot hold, such as a function. The term around it is unknown."""


class Table(NamedTuple):
    """A function, set or graph over finite types: a constant for each point."""

    cells: dict[tuple[Value, ...], Expr]
    result: Term


class Translation:
    def __init__(self, unfolder: Unfolder) -> None:
        self.unfolder = unfolder
        self.commands: list[str] = []
        self.exact = True
        """False once some part has been left unknown."""
        self.quantifies_tables = False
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

    # Variables and assertions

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

    # Terms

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

    def holds(self, proposition: Term) -> Expr:
        return self.value(proposition, PROP)

    def value(self, term: Term, type: Term) -> Expr:
        spend(TERM_UNITS)
        sort = self.sort(type)
        if isinstance(term, Var) and not isinstance(
            found := self.symbols.get(term.name), Table | None
        ):
            return found
        if sort in ("Bool", "Int", "Real") and isinstance(
            found := self.known(term), int | Fraction
        ):
            return (
                bool(found) if sort == "Bool" else int(found) if sort == "Int" else Fraction(found)
            )
        with suppress(NoSort):
            made = self._by_form(term, type)
            if made is not None:
                return self.value(made, type) if isinstance(made, Term) else made
        return self.unknown(term, type)

    def _by_form(self, term: Term, type: Term) -> Expr | Term | None:
        name, args = self.spine(term)
        if parts := (name or isinstance(term, Forall)) and junction(term):
            signed = ((self.holds(part), holds) for part, holds in parts.parts)
            return (every if parts.needs_all else some)(
                e if holds else negated(e) for e, holds in signed
            )
        if isinstance(term, Forall):
            return self._quantified(*open_binder(term.binder, term.body, self.types), True)
        if name == "Exists" and len(args) == 2:
            return self._quantified(*open_exists(term, self.types), False)
        if isinstance(term, Num) and self.traits(term.type).modular and self.is_number(term.type):
            return call("emod", term.value, self.value(spine(term.type)[1][0], apply("Nat")))
        if isinstance(term, App) and isinstance(term.function, Var):
            return self.cell(term.function, args)
        if name in RULES and len(args) >= (arity := len(library.constants()[name].binders)):
            return RULES[name](self, *args) if len(args) == arity or name == "Coe.coe" else None
        unfolded = self.unfolder.step(term)
        return None if isinstance(unfolded, Match) else unfolded

    def cell(self, variable: Term, args: Sequence[Term]) -> Expr | None:
        """A table at a point, if the variable is one."""
        table = self.symbols.get(variable.name) if isinstance(variable, Var) else None
        if not isinstance(table, Table) or not table.cells:
            return None
        first = next(iter(table.cells))
        if len(args) != len(first):
            return None
        at = [
            self.value(arg, BOOL if isinstance(x, bool) else apply("Int"))
            for arg, x in zip(args, first, strict=True)
        ]
        return self.look_up(table, at)

    def look_up(self, table: Table, at: Sequence[Expr]) -> Expr:
        if (found := table.cells.get(tuple(at))) is not None:
            return found
        spend(TERM_UNITS * len(table.cells))
        *others, (_, result) = table.cells.items()
        for point, cell in others:
            result = syntax.choice(every(map(equal, at, point)), cell, result)
        return result

    def _quantified(self, binder: Binder, body: Term, universal: bool) -> Expr | None:
        if binder.role != "data":
            return None
        points = self.points(binder.type)
        if points is None and self.traits(binder.type).whole:
            points = self._guarded_points(binder, body, universal)
        if points is not None:
            return (every if universal else some)(self.each(binder, points, body, PROP))
        self._bound.append("")  # so that the variable's type is read as that of a bound one
        try:
            symbol, constants, guard = self._variable(binder)
            fits = guard()
        finally:
            self._bound.pop()
        with self.binding(binder, symbol):
            inner = self.holds(body)
        inner = some([negated(fits), inner]) if universal else every([fits, inner])
        if isinstance(inner, bool) or not constants:
            return inner
        self.quantifies_tables |= isinstance(symbol, Table)
        declared = " ".join(f"({name} {sort})" for name, sort in constants)
        return f"({'forall' if universal else 'exists'} ({declared}) {inner})"

    def _guarded_points(self, binder: Binder, body: Term, universal: bool) -> list[Value] | None:
        """The few integers that guards such as `k < 5` leave."""
        values = {n: v for n, v in self.symbols.items() if not isinstance(v, str | Table)}
        parts = (part.term for part in necessary(body, not universal) if part.holds)
        guards = [part for part in parts if self.free_in(part) <= {binder.name, *values}]
        with suppress(Unsupported):
            found, is_all = self._interpreter.quantifiers.points(
                self.known(binder.type), binder.name, guards, values
            )
            if is_all and len(points := list(islice(found, MAX_POINTS + 1))) <= MAX_POINTS:
                return points
        return None

    def each(
        self, binder: Binder, points: Iterable[Value], body: Term, type: Term
    ) -> Iterator[Expr]:
        for point in points:
            with self.binding(binder, point):
                found = self.value(body, type)
            yield found

    def unknown(self, term: Term, type: Term) -> Expr:
        """A function of the term's arguments, of which nothing is said but its least value."""
        self.exact = False
        function, args = (term.function, term.args) if isinstance(term, App) else (term, ())
        fixed: list[Term | None] = [function]
        given: list[tuple[str, Expr]] = []
        for arg, kind in zip(args, self._argument_types(term), strict=True):
            try:
                given.append((self.sort(kind), self.value(arg, kind)))
                fixed.append(None)
            except NoSort:
                fixed.append(arg)
        inner = set[str]().union(*(self.free_in(part) for part in fixed if part is not None))
        for name in sorted(inner.intersection(self._bound)):
            symbol = self.symbols[name]
            if isinstance(symbol, Table):
                given += [(self.sort(symbol.result), cell) for cell in symbol.cells.values()]
            else:
                given.append((self.sort(self.types[name]), symbol))
        sorts, sort = " ".join(each for each, _ in given), self.sort(type)
        kinds = tuple(self.types[name] for name in sorted(inner.intersection(self._bound)))
        # Each `answer(sorry)` may stand for a different value.
        own = self._serial() if head(term) == "unknownAnswer" else None
        symbol = self.named(
            (*fixed, sorts, sort, kinds, own), f"(declare-fun {{}} ({sorts}) {sort})"
        )
        result = call(symbol, *(value for _, value in given))
        least = self.traits(self.plain(type)).least if sort in ("Int", "Real") else None
        if least is None:
            return result
        return call(f"max{sort}", result, least if sort == "Int" else Fraction(least))

    def _argument_types(self, term: Term) -> list[Term]:
        """`Type` stands for any argument that is to be no value of the solver's."""
        if not isinstance(term, App):
            return []
        binders, _ = parameters_at(term, self.unfolder, self.types)
        known = [binder.type if binder.role == "data" else TYPE for binder in binders]
        return known + [TYPE] * (len(term.args) - len(known))
