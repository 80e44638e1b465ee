"""Quantifiers and set-builder sets, as loops over the values that their conditions allow.

In `∀ x, x < n → …` and `∃ x, … ∧ x ∣ n` only values that pass the conditions matter. Any
finite superset of those will do, since the conditions are tested again in the loop.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, reduce
from typing import TYPE_CHECKING

from ...spec.terms import INT, NAT, RAT, REAL, TRUE, App, Forall, Lam, Num, Term, Var, apply, spine
from ...spec.traverse import constants, free_variables, subterms
from ..logic.comparisons import Relation
from ..logic.guards import Guards
from ..logic.monotonicity import Monotonicity
from .code import words as w
from .code.ir import MAX_WORD, Builder, Flag, NotLowered, Slot, Word
from .loops import LOOPS, is_quantifier
from .values.base import Closure, Scope, Type, Value, expect
from .values.collections import FinsetType, MultisetType
from .values.divisors import divisors, possible_divisors
from .values.functions import SetType
from .values.numbers import FinType, IntType, NatType, RatType
from .values.streams import Bits, Interval, Stream, Visit, distinct, single

if TYPE_CHECKING:
    from .lowering import Lowering


class Conditions:
    """Emits the loop that the guards of a variable allow.

    With `each_once`, a value may not come twice, as it could from a list.
    """

    def __init__(
        self,
        lowering: Lowering,
        name: str,
        scope: Scope,
        body: Term,
        *,
        holds: bool = True,
        each_once: bool = False,
    ) -> None:
        self.lowering = lowering
        self.scope = scope
        self.each_once = each_once
        self.guards = Guards.of(name, body, holds, scope)

    def value(self, term: Term) -> Value:
        return self.lowering.value(term, self.scope)

    def container(self, type: Type, only_masks: bool) -> tuple[Stream, Term] | None:
        """Exactly the values that pass one condition, and that condition."""
        for other, guard in () if only_masks else self.guards.values():
            return single(type, self.value(other)), guard
        for kind, whole, guard in self.guards.containers():
            listed = self.lowering.b.attempt(partial(self._members, type, kind, whole, only_masks))
            if listed is not None:
                return listed, guard
        return None

    def _members(self, type: Type, kind: Term, container: Term, only_masks: bool) -> Stream:
        of_kind = self.value(kind)
        if not isinstance(of_kind, MultisetType | SetType):
            raise NotLowered("membership in what is not a collection")
        if only_masks:
            return expect(self.value(container), Bits)
        listed = members(self.lowering, type, self.value(container))
        may_repeat = not isinstance(of_kind, FinsetType | SetType)
        return distinct(type, listed) if may_repeat and self.each_once else listed

    def bounds(self, upper: bool) -> list[Word]:
        """Inclusive bounds on the variable."""
        ends = self.guards.ends(upper, self.lowering.spec.by_key)
        found = [w.add(self.lowering.b, self.value(end.term), end.shift) for end in ends]
        return found + [*self._bounds_of_cast(upper)]

    def _bounds_of_cast(self, upper: bool) -> Iterator[Word]:
        """From a comparison in a wider type, such as `(m : ℚ) = e`. The floor serves both ends."""
        own = Var(self.guards.name)
        for each in self.guards.comparisons:
            for pair in each.ordered_pairs():
                near, far = pair if upper else pair[::-1]
                casts = (apply("Coe.coe", source, each.type, own) for source in (NAT, INT))
                if each.type in (INT, RAT, REAL) and near in casts and self.guards.is_known(far):
                    value = self.value(far)
                    yield RatType(self.lowering.b).floor(value) if each.type != INT else value

    def unless_ruled_out(self, values: Stream) -> Stream:
        """The values, or none if a cheap condition fails in which the variable has no part."""
        b, spec = self.lowering.b, self.lowering.spec
        early = [
            term
            for term in self.guards.terms
            if self.guards.is_known(term)
            and all(isinstance(self.scope.get(name), Word) for name in free_variables(term))
            and not any(name in spec.by_key or name in LOOPS for name in constants(term))
            and not any(map(is_quantifier, subterms(term)))
        ]

        def each(visit: Visit) -> None:
            with b.block() as end:
                for term in early:
                    b.jump_unless(w.flag(self.value(term)), end)
                values.each(visit)

        return Stream(values.element, each, contains=values) if early else values

    def searched_range(self, stop: Word | None) -> tuple[Word, Word] | None:
        """Bounds on a natural number from a condition such as `x ^ 2 + y ^ 2 = n`.

        If there is a `stop` already, they are looked for only where they solve an equation.
        """
        b, guards = self.lowering.b, self.guards
        trend = Monotonicity([guards.name, *guards.later], self.lowering.spine)
        # A later variable is set to 0 below, so it has to be a natural number.
        unfit = {n for n, t in guards.later_types.items() if t != NAT or not guards.is_later(n)}
        found = [
            (each.relation is Relation.EQUAL, lesser, greater)
            for each in guards.comparisons
            for lesser, greater in each.ordered_pairs()
            if each.type == NAT
            and guards.is_known(greater)
            and trend.never_falls(lesser)
            and trend.is_driven_by(lesser, guards.name)
            and unfit.isdisjoint(free_variables(lesser))
        ]
        solvable = [e for e in found if e[0] and free_variables(e[1]).isdisjoint(guards.later)]
        if not solvable and (stop is not None or not found):
            return None
        _, lesser, greater = (solvable or found)[0]
        large = self.lowering.large
        target, limit = large.below_cap(greater, self.scope), MAX_WORD if stop is None else stop

        def side(x: Word) -> Word:
            least = {**self.scope, **dict.fromkeys(guards.later, 0), guards.name: x}
            return large.capped(lesser, least)

        start = (
            _first(b, 0, limit, lambda x: w.less_or_equal(b, target, side(x))) if solvable else 0
        )
        return start, _first(b, start, limit, lambda x: w.less(b, target, side(x)))

    def range(self, type: Type, within: Interval | None = None) -> Stream | None:
        """For ℕ or ℤ: some of the values that are `within`, among them all that matter."""
        b, natural = self.lowering.b, isinstance(type, NatType)
        starts = [*self.bounds(upper=False), *([0] if natural else [])]
        stops = [w.add(b, bound, 1) for bound in self.bounds(upper=True)]
        if within is not None:
            starts.append(within.start)
            stops.append(within.stop)
        stop = reduce(partial(w.minimum, b), stops) if stops else None
        divided = self.guards.multiple() if natural else None
        multiple = None if divided is None else self.value(divided)
        if natural and multiple is None and (searched := self.searched_range(stop)):
            starts.append(searched[0])
            stop = searched[1]
        if stop is None and multiple is not None:
            b.require(w.less(b, 0, multiple))
            return divisors(type, multiple)
        if stop is None or not starts:
            return None
        interval = Interval(type, reduce(partial(w.maximum, b), starts), stop)
        return interval if multiple is None else possible_divisors(interval, multiple)


def _first(b: Builder, start: Word, stop: Word, holds: Callable[[Word], Flag]) -> Word:
    """The least number from `start` on at which a monotone test holds, or else `stop`."""
    below, above, stride = b.cell(start), b.cell(stop), b.cell(0)
    with b.loop() as done:
        low, high, step = b.get(below, 0), b.get(above), b.get(stride, 0)
        b.jump_unless(w.less(b, low, high), done)
        # Strides double, so that no number is tried far beyond the answer, where it may overflow.
        middle = b.op("add", low, w.minimum(b, step, b.op("lshr", b.op("sub", high, low), 1)), 0)
        passed = holds(middle)
        b.set(above, w.select(b, passed, middle, high))
        b.set(below, w.select(b, passed, low, b.op("add", middle, 1)))
        b.set(stride, b.op("and", b.op("or", b.op("shl", step, 1), 1), MAX_WORD))
    b.require(w.less(b, b.get(below), MAX_WORD))
    return b.get(below, 0)


def _without(term: Term, condition: Term) -> Term:
    """The term with `True` for a condition that is known to hold."""
    inner = partial(_without, condition=condition)
    head, args = spine(term)
    if term is condition:
        return TRUE
    if isinstance(term, Forall) and term.binder.role == "proof":
        return Forall(replace(term.binder, type=inner(term.binder.type)), inner(term.body))
    if isinstance(term, App) and head == "And":
        return App(term.function, tuple(map(inner, args)))
    return term


def _candidates(conditions: Conditions, type: Type, body: Term) -> tuple[Stream, Term] | None:
    """A superset of the values that matter, and what is left to test of each."""
    # Testing all of a `Fin n` side by side is quicker than anything but a mask.
    found = conditions.container(type, only_masks=isinstance(type, FinType))
    listed, rest = (found[0], _without(body, found[1])) if found else (None, body)
    if isinstance(type, NatType | IntType) and (listed is None or isinstance(listed, Interval)):
        listed = conditions.range(type, listed)
        return None if listed is None else (conditions.unless_ruled_out(listed), rest)
    return listed or type.elements(), rest


def candidates(lowering: Lowering, type: Type, test: Lam, scope: Scope) -> Stream | None:
    """A superset of the values that pass a test, without repeats. The test is not emitted."""
    conditions = Conditions(lowering, test.binder.name, scope, test.body, each_once=True)
    found = _candidates(conditions, type, test.body)
    return found and found[0]


def narrowed(lowering: Lowering, values: Stream, function: Value, summed: bool = False) -> Stream:
    """Leaves out of a set some values that fail a test, or that add 0 to a sum."""
    if not isinstance(values, Interval) or not isinstance(values.element, NatType | IntType):
        return values
    if not isinstance(function, Closure) or function.term is None or function.scope is None:
        return values
    test = function.term.body
    if summed:
        head, args = spine(test)
        if head != "ite" or len(args) != 4 or not isinstance(args[3], Num) or args[3].value != 0:
            return values
        test = args[1]
    conditions = Conditions(
        lowering, function.term.binder.name, function.scope, test, each_once=True
    )

    def each(visit: Visit) -> None:
        (conditions.range(values.element, values) or values).each(visit)

    return Stream(values.element, each, contains=values)


def _search(conditions: Conditions, type: Type, holds: Callable[[Value], Flag]) -> Flag:
    """True if a witness turns up among the first that the guards allow. If not, Python decides."""
    b = type.b
    if not isinstance(type, NatType) or b.depth > b.outermost:
        raise NotLowered("a quantifier without bounds")
    start = reduce(partial(w.maximum, b), conditions.bounds(upper=False), 0)
    b.require(Interval(type, start, w.add(b, start, b.load(None, Slot.FUEL))).any(holds))
    return True


def for_all(lowering: Lowering, term: Forall, scope: Scope) -> Flag:
    b, binder = lowering.b, term.binder
    if binder.role == "proof":
        fails = w.negate(b, lowering.value(binder.type, scope))
        return w.or_else(b, fails, lambda: lowering.value(term.body, {**scope, binder.name: None}))
    if binder.role != "data":
        raise NotLowered("a quantifier over types or instances")
    type = lowering.type(binder.type, scope)
    conditions = Conditions(lowering, binder.name, scope, term.body, holds=False)
    values, body = _candidates(conditions, type, term.body) or (None, term.body)

    def fails_at(value: Value) -> Flag:
        return w.negate(b, lowering.value(body, lowering.bind(scope, binder, value)))

    return w.negate(b, values.any(fails_at) if values else _search(conditions, type, fails_at))


def _solutions(
    lowering: Lowering, type: Type, test: Value, each_once: bool
) -> tuple[Stream, Value] | None:
    """A superset of the values that pass a test, and the test that is left."""
    if isinstance(test, Stream):
        return test, None
    if not isinstance(test, Closure) or test.term is None or test.scope is None:
        return type.elements(), test
    name = test.term.binder.name
    conditions = Conditions(lowering, name, test.scope, test.term.body, each_once=each_once)
    if found := _candidates(conditions, type, test.term.body):
        return found[0], lowering.value(Lam(test.term.binder, found[1]), test.scope)
    return None


def exists(lowering: Lowering, type: Type, test: Value) -> Flag:
    if found := _solutions(lowering, type, test, each_once=False):
        return found[0].any(found[1] or (lambda _: True))
    assert test.term is not None and test.scope is not None
    return _search(
        Conditions(lowering, test.term.binder.name, test.scope, test.term.body), type, test
    )


def members(lowering: Lowering, type: Type, container: Value) -> Stream:
    """The members of a collection, or the values that pass a test."""
    if found := _solutions(lowering, type, container, each_once=True):
        return found[0].filter(found[1]) if found[1] else found[0]
    raise NotLowered("a set without bounds")
