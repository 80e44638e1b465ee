"""What is known of a term before it runs.

These facts steer choices. A wrong one may cost time or leave a value unknown, and never gives a
wrong value.
"""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from ...library import Constant
from ...library.traits import Equality, Size, traits_of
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
    Num,
    Pi,
    Term,
    Var,
    head,
)
from ...spec.traverse import children
from .comparisons import COMPARISONS
from .connectives import first_guard
from .guards import Guards
from .symbols import Symbols, telescope

_CASTS = {"Coe.coe", "Nat.cast", "Int.cast"}
_COMPARISONS = {*COMPARISONS, "Dvd.dvd", "Membership.mem"}
_DESCRIPTIONS = {"setOf", "Subtype"}


class Cost(IntEnum):
    NONE = 0
    """A few machine operations: remembering the value would cost more."""
    CALL = 1
    LOOP = 2


class Fact(NamedTuple):
    free: frozenset[str]
    cost: Cost
    doubtful: bool
    """Whether it is apt to be `Undecided`. Anything can be, for its size."""


_NOTHING = Fact(frozenset(), Cost.NONE, False)


class Facts:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._known: dict[int, tuple[Term, Fact]] = {}
        self._definitions: dict[str, Fact] = {}

    def __call__(self, term: Term) -> Fact:
        if id(term) not in self._known:
            self._known[id(term)] = term, self._find(term)
        return self._known[id(term)][1]

    def _find(self, term: Term) -> Fact:
        match term:
            case Var(name):
                return Fact(frozenset([name]), Cost.NONE, False)
            case Const(name):
                return self._constant(name)
            case Num():
                return self(term.type)
            case App():
                return self._application(term)
            case Lam() | Pi():
                return _merge([self._under([term.binder], term.body)], Cost.CALL)
            case Forall(binder, body):
                inner = self._under([binder], body)
                if binder.role != "data":
                    return inner
                return _merge([inner], Cost.LOOP, not self._is_bounded(binder, body, True))
            case Let():
                return _merge([self(term.value), self._under([term.binder], term.body)])
            case Match():
                arms = (self._under(list(arm.binders), arm.body) for arm in term.arms)
                return _merge([*map(self, term.values), self(term.type), *arms])
            case _:
                return _merge([*map(self, children(term))])

    def _under(self, binders: list[Binder], body: Term) -> Fact:
        fact = self(body)
        for binder in reversed(binders):
            declared = self(binder.type)
            free = fact.free - {binder.name} | declared.free
            evaluated = binder.role == "proof"
            fact = (_merge([fact, declared]) if evaluated else fact)._replace(free=free)
        return fact

    def _application(self, term: App) -> Fact:
        name, args = self._symbols.spine(term)
        parts = [*map(self, args)]
        match name, args:
            case "Exists", (_, Lam(binder, body)) if binder.role == "data":
                return _merge(parts, Cost.LOOP, not self._is_bounded(binder, body, False))
            case "Eq" | "Ne", (Pi(binder), *_):
                return _merge(parts, Cost.LOOP, not self._symbols.is_finite(binder.type))
            case "Coe.coe", (_, Pi(), value):
                return _merge(parts)._replace(cost=self(value).cost)
            case _:
                pass
        constant = self._symbols.library.get(name or "")
        if constant is None:
            cost = Cost.NONE if isinstance(term.function, Var) else Cost.CALL
            return _merge([*parts, self(term.function)], cost)
        cost = self(term.function).cost
        for index, arg in enumerate(args):
            if _is_evaluated(constant, index):
                cost = max(cost, self._cost_as_argument(constant, arg))
        if _is_operator(constant) and name not in _COMPARISONS:
            slow = not _is_scalar(args[0]) or (name == "HPow.hPow" and parts[-1].free)
            cost = max(cost, Cost(bool(slow)))
        return _merge([*parts, self(term.function)])._replace(cost=cost)

    def _cost_as_argument(self, constant: Constant, arg: Term) -> Cost:
        searched = isinstance(arg, Lam) or (head(arg) in _DESCRIPTIONS and constant.meaning)
        if searched and constant.name not in _DESCRIPTIONS:
            return Cost.LOOP
        return Cost.NONE if self._symbols.sort(arg) == TYPE else self(arg).cost

    def _is_bounded(self, binder: Binder, body: Term, universal: bool) -> bool:
        guards = Guards(binder.name, (first_guard(body, universal) or ())[:1])
        return guards.look_finite(binder.type, self._symbols.declarations)

    def _constant(self, name: str) -> Fact:
        if not self._symbols.is_library(name):
            return self.definition(name)
        constant = self._symbols.library.get(name)
        if constant is None:
            return _NOTHING
        traits = traits_of(name)
        is_number = traits.ordered or _is_scalar(name)
        called = constant.meaning is not None and name not in _CASTS and not is_number
        return Fact(
            frozenset(), Cost(called), constant.undecidable or traits.equality is Equality.INEXACT
        )

    def definition(self, name: str) -> Fact:
        """The facts of a call to a declaration."""
        if name not in self._definitions:
            body = self._symbols.graph.body(name)
            cost = Cost.LOOP if body and self._symbols.graph.is_recursive(name) else Cost.CALL
            # A recursive proposition may be an inductive predicate, which can go in circles.
            result = telescope(self._symbols.declarations[name].type)[1] if body else None
            self._definitions[name] = Fact(frozenset(), cost, cost == Cost.LOOP and result == PROP)
            if body is not None:
                self._definitions[name] = _merge([self(body)], cost)._replace(free=frozenset())
        return self._definitions[name]


def _is_scalar(type: Term | str) -> bool:
    """Whether a value is a small integer or the like, so that an operator costs next to nothing."""
    traits = traits_of(type)
    return traits.integral or traits.size is Size.FINITE


def _is_evaluated(constant: Constant, index: int) -> bool:
    return index >= len(constant.binders) or index in constant.reads


def _is_operator(constant: Constant) -> bool:
    """Whether its template hands the work to a type, as that of `+` does."""
    types = (index for index, binder in enumerate(constant.binders) if binder.type == TYPE)
    return constant.template is not None and any(index in constant.reads for index in types)


def _merge(parts: list[Fact], cost: Cost = Cost.NONE, doubtful: bool = False) -> Fact:
    free: frozenset[str] = frozenset()
    for part in parts:
        if part.free:
            free = free | part.free if free else part.free
        cost = max(cost, part.cost)
        doubtful = doubtful or part.doubtful
    return Fact(free, cost, doubtful)
