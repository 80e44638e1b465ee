"""`∀`, `∃`, `∃!`, set-builders and subtypes: which values of a variable have to be tried.

In `∀ k, 2 ≤ k → k < n → p k` the guard `k < n` leaves finitely many, so the answer is definite.
Only plain guards count: `x < e`, `e ≤ x`, `x = e` and `x ∈ s`. With none, the first values of the
type are tried, which can find a witness but never show that there is none.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count, islice
from typing import Protocol, TypeAlias

from ...library.analysis.quantifiers import has_witness
from ...library.base import LeanType
from ...library.core.types import SubtypeType
from ...library.kleene import UNGUARDED, both, either, exactly_one
from ...library.models.catalogue import witnesses
from ...library.sets.set_values import LeanSet
from ...library.sources import Source
from ...library.values import Function, Undecided, Value, check_items, for_some
from ...library.work import counted
from ...spec.terms import TYPE, Binder, Forall, Lam, Term, Var, apply, spine
from ...spec.traverse import free_variables, fresh_name

Env: TypeAlias = Mapping[str, Value]

FIRST_REACH = 4
"""How many values of an endless domain are tried at first. Nested searches multiply them."""
POINT_UNITS = 10
"""The work of binding one value, beyond that of the body."""

_PREMISES = ("proof", "instance")
_ORDERS = {"LT.lt": (1, 2, 1), "LE.le": (1, 2, 0), "GT.gt": (2, 1, 1), "GE.ge": (2, 1, 0)}
"""The places of the smaller and the larger side, and the least gap between them."""


class _Evaluator(Protocol):
    def value(self, term: Term, values: Env) -> Value: ...
    def type(self, term: Term, values: Env) -> LeanType: ...
    def free_in(self, term: Term) -> set[str]: ...


class Quantifiers:
    CONSTANTS = ("Exists", "ExistsUnique", "setOf", "Subtype")

    def __init__(self, evaluator: _Evaluator) -> None:
        self.reach = FIRST_REACH
        """How many values of an endless domain are tried."""
        self.fell_short = False
        """Whether some search stopped at `reach`, so that a greater one might decide more."""
        self.reads_formulas = False
        """Whether the library may settle such a search by reasoning about its body's formula."""
        self._evaluator = evaluator

    def every(self, binder: Binder, body: Term, values: Env) -> bool:
        value = self._evaluator.value
        if binder.role in _PREMISES:
            return either(lambda: not value(binder.type, values), lambda: value(body, values))
        holds = self._predicate(binder, body, values)
        return not self._some(binder, _premises(body), values, holds, False)

    def constant(self, name: str, domain: Term, predicate: Term, values: Env) -> Value:
        """One of `CONSTANTS`, at its type and its predicate."""
        evaluator = self._evaluator
        if not isinstance(predicate, Lam):
            point = fresh_name("x", evaluator.free_in(predicate))
            predicate = Lam(Binder(point, domain), apply(predicate, Var(point)))
        binder, body = predicate.binder, predicate.body
        if binder.role in _PREMISES and name in ("Exists", "ExistsUnique"):
            return both(
                lambda: evaluator.value(domain, values), lambda: evaluator.value(body, values)
            )
        holds, guards = self._predicate(binder, body, values), list(_conjuncts(body))
        if name == "Exists":
            return self._some(binder, guards, values, holds)
        type = evaluator.type(domain, values)

        def within() -> Iterable[Value] | None:
            points, is_all = self.points(type, binder.name, guards, values)
            return points if is_all and not type.finite else None

        if name == "setOf":
            return LeanSet(type, holds, within)
        if name == "Subtype":
            found = within()
            check_items(len(found) if isinstance(found, range) else 0)
            return SubtypeType(type, holds, found)
        points, is_all = self.points(type, binder.name, guards, values)
        if is_all:
            return exactly_one(points, holds)
        if sum(1 for point in islice(points, self.reach) if holds(point)) > 1:
            return False
        raise self._short(type)

    def _predicate(self, binder: Binder, body: Term, values: Env) -> Function:
        def holds(point: Value) -> Value:
            return self._evaluator.value(body, {**values, binder.name: point})

        holds.source = Source(Lam(binder, body), values, self._evaluator)  # pyright: ignore
        return holds

    def _some(
        self, binder: Binder, guards: Iterable[Term], values: Env, p: Function, wanted: bool = True
    ) -> bool:
        def holds(point: Value) -> bool:
            return bool(p(point)) == wanted

        if binder.type == TYPE:
            applied = map(spine, guards)
            classes = [name for name, args in applied if name and args == (Var(binder.name),)]
            if for_some(witnesses(classes), holds):
                return True
            raise Undecided("only a few small types were tried")
        type = self._evaluator.type(binder.type, values)
        points, is_all = self.points(type, binder.name, guards, values)
        if is_all:
            return for_some(counted(points, POINT_UNITS), holds)
        with suppress(Undecided):
            if for_some(counted(islice(points, self.reach), POINT_UNITS), holds):
                return True
        if self.reads_formulas and (known := has_witness(type, p, wanted)) is not None:
            return known
        raise self._short(type)

    def _short(self, type: LeanType) -> Undecided:
        self.fell_short = True
        return Undecided(f"only the first values of {type} were tried")

    def points(
        self, type: LeanType, name: str, guards: Iterable[Term], values: Env
    ) -> tuple[Iterable[Value], bool]:
        """Distinct values to try, and whether they include all that meet the guards."""

        def known(term: Term) -> Value:
            if name in self._evaluator.free_in(term):
                raise Undecided(f"a bound mentions `{name}`")
            return self._evaluator.value(term, values)

        itself, is_integer = Var(name), type.traits.whole
        low = type.traits.least if is_integer else None
        high: int | None = None
        for relation, args in map(spine, guards):
            with suppress(*UNGUARDED):  # a guard may have no value unless an earlier one holds
                if relation == "Eq" and itself in args[1:]:
                    return [known(args[2] if args[1] == itself else args[1])], True
                if relation == "Membership.mem" and args[3] == itself:
                    whole = known(args[2])
                    if self._evaluator.type(args[1], values).traits.iterable:
                        return dict.fromkeys(whole), True
                    if isinstance(whole, LeanSet) and (found := whole.candidates()) is not None:
                        return found, True
                if relation in _ORDERS and is_integer:
                    smaller, larger, gap = _ORDERS[relation]
                    if args[smaller] == itself:
                        limit: int = known(args[larger]) - gap
                        high = limit if high is None else min(high, limit)
                    elif args[larger] == itself:
                        limit = known(args[smaller]) + gap
                        low = limit if low is None else max(low, limit)
        if low is not None:
            return (count(low), False) if high is None else (range(low, high + 1), True)
        if high is not None:
            return count(high, -1), False
        return type.elements(), type.finite


def _conjuncts(term: Term) -> Iterator[Term]:
    """Conditions that hold wherever this one does."""
    name, args = spine(term)
    if name == "And":
        for arg in args:
            yield from _conjuncts(arg)
    else:
        yield term


def _premises(body: Term) -> Iterator[Term]:
    """Conditions that hold wherever the body of a `∀` fails."""
    hidden: set[str] = set()
    while isinstance(body, Forall):
        if body.binder.role in _PREMISES:
            yield from (c for c in _conjuncts(body.binder.type) if not _mentions(c, hidden))
        else:
            hidden.add(body.binder.name)
        body = body.body


def _mentions(term: Term, names: set[str]) -> bool:
    return bool(names) and not names.isdisjoint(free_variables(term))
