"""Core terms as SMT-LIB, in such a way that whatever holds in Lean can hold for the solver.

    (n : ℕ) (f : ℕ → ℝ) (h : f (n - 1) < Real.log 2)

declares `n` as an integer that is not negative, and asserts `(< (f (maxInt (- n 1) 0)) c)`. A part
with no rule, such as `f` or `Real.log 2`, is an unknown function of its arguments. So "unsat" is a
proof. A model is only a proposal, and is worth trying if the translation is `exact`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import TypeAlias

from ... import library
from ...library.values import Unsupported, Value
from ...library.work import spend
from ...spec.terms import (
    BOOL,
    PROP,
    TYPE,
    App,
    Binder,
    Forall,
    Match,
    Num,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ..logic.arguments import parameters_at
from ..logic.connectives import junction, necessary, open_binder, open_exists
from . import syntax
from .syntax import Expr, call, equal, every, negated, some
from .variables import MAX_POINTS, NoSort, Table, Variables

TERM_UNITS = 150
"""The work of translating one term."""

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


class Translation(Variables):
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
        products = self.products
        with self.binding(binder, symbol):
            inner = self.holds(body)
        if self.products > products:
            return None  # Z3 seldom settles such a quantifier, and at times does not stop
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
