"""Quantifiers and set-builder sets, as loops over the values that their conditions allow.

In `∀ x, x < n → …` and `∃ x, … ∧ x ∣ n` only values that pass the conditions matter. Any
finite superset of those will do, since the conditions are tested again in the loop.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from typing import TYPE_CHECKING

from ...spec.terms import NAT, TRUE, App, Forall, Lam, Num, Term, Var, apply, spine
from ...spec.traverse import constants, free_variables, subterms
from .code import words as w
from .code.ir import MAX_WORD, Builder, Flag, NotLowered, Slot, Word
from .loops import LOOPS, is_quantifier
from .values.base import Closure, Scope, Type, Value, expect
from .values.collections import FinsetType, MultisetType
from .values.divisors import divisors, possible_divisors
from .values.functions import SetType
from .values.numbers import FinType, IntType, NatType
from .values.streams import Bits, Interval, Stream, Visit, distinct, single

if TYPE_CHECKING:
    from .lowering import Lowering

_ORDERS = {"LT.lt": (1, 2, 1), "LE.le": (1, 2, 0), "GT.gt": (2, 1, 1), "GE.ge": (2, 1, 0)}
"""The positions of the lesser side and of the greater, and the least gap between them."""


@dataclass
class _Conditions:
    """What must hold of the variable `name`. The `later` variables have no values yet."""

    lowering: Lowering
    name: str
    scope: Scope
    each_once: bool = False
    """Whether a value may not come twice, as it could from a list."""
    terms: list[Term] = field(default_factory=list)
    later: list[str] = field(default_factory=list)

    def add_conjuncts(self, term: Term) -> None:
        head, args = spine(term)
        if head == "And" and len(args) == 2:
            self.add_conjuncts(args[0])
            self.add_conjuncts(args[1])
        elif head == "Exists" and len(args) == 2 and isinstance(args[1], Lam):
            binder = args[1].binder
            if binder.role == "proof":
                self.add_conjuncts(binder.type)
            if binder.name != self.name:
                self.later.append(binder.name)
                self.add_conjuncts(args[1].body)
        elif self.lowering.is_builtin(head):
            self.terms.append(term)

    def add_hypotheses(self, term: Term) -> None:
        while isinstance(term, Forall) and term.binder.name != self.name:
            if term.binder.role == "proof":
                self.add_conjuncts(term.binder.type)
            self.later.append(term.binder.name)
            term = term.body
        head, args = spine(term)
        if head == "Not" and len(args) == 1:
            self.add_conjuncts(args[0])
        elif head == "Ne" and len(args) == 3:
            self.terms.append(apply("Eq", *args))

    def is_known(self, term: Term) -> bool:
        return free_variables(term).isdisjoint({self.name, *self.later})

    def value(self, term: Term) -> Value:
        return self.lowering.value(term, self.scope)

    def inequalities(self) -> Iterator[tuple[Term, Term, Term, int]]:
        """Each as its type, its lesser side, its greater side and the least gap."""
        for head, args in map(spine, self.terms):
            if head in _ORDERS and len(args) == 3:
                lesser, greater, gap = _ORDERS[head]
                yield args[0], args[lesser], args[greater], gap
            elif head == "Eq" and len(args) == 3:
                yield args[0], args[1], args[2], 0
                yield args[0], args[2], args[1], 0

    def container(self, type: Type, only_masks: bool) -> tuple[Stream, Term] | None:
        """Exactly the values that pass one condition, and that condition."""
        variable = Var(self.name)
        for term in self.terms:
            head, args = spine(term)
            if head == "Eq" and variable in args[1:] and not only_masks:
                other = args[2] if args[1] == variable else args[1]
                if self.is_known(other):
                    return single(type, self.value(other)), term
        for term in self.terms:
            head, args = spine(term)
            if head == "Membership.mem" and args[3:] == (variable,) and self.is_known(args[2]):
                listed = self.lowering.b.attempt(
                    partial(self._members, type, *args[1:3], only_masks)
                )
                if listed is not None:
                    return listed, term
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

    def bounds(self, name: str, upper: bool, seen: frozenset[str] = frozenset()) -> Iterator[Word]:
        """Inclusive bounds on a variable, also by way of later ones."""
        b, variable = self.lowering.b, Var(name)
        for type, lesser, greater, gap in self.inequalities():
            near, far = (lesser, greater) if upper else (greater, lesser)
            step = -gap if upper else gap
            if near == variable and self.is_known(far):
                yield w.add(b, self.value(far), step)
            elif near == variable and isinstance(far, Var) and far.name not in seen:
                if self._is_later(far.name):
                    found = self.bounds(far.name, upper, seen | {far.name})
                    yield from (w.add(b, bound, step) for bound in found)
            elif self._is_size_of(lesser, type, variable) and self.is_known(greater):
                size = w.subtract(b, self.value(greater), gap)
                yield size if upper else w.subtract(b, 0, size)

    def _is_size_of(self, term: Term, type: Term, variable: Var) -> bool:
        return term == apply("abs", type, variable) and self.lowering.is_builtin("abs")

    def _is_later(self, name: str) -> bool:
        """Whether the name means one later variable wherever it occurs."""
        return self.later.count(name) == 1 and name not in self.scope

    def unless_ruled_out(self, values: Stream) -> Stream:
        """The values, or none if a cheap condition fails in which the variable has no part."""
        b, spec = self.lowering.b, self.lowering.spec
        early = [
            term
            for term in self.terms
            if self.is_known(term)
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

    def multiple(self) -> Word | None:
        """A natural number that the variable has to divide."""
        variable = Var(self.name)
        for head, args in map(spine, self.terms):
            if head == "Dvd.dvd" and args[:2] == (NAT, variable) and self.is_known(args[2]):
                return self.value(args[2])
            if head in ("Eq", "BEq.beq") and args[2:] == (Num(0, NAT),):
                operator, operands = spine(args[1])
                if operator == "Mod.mod" and operands[2] == variable and self.is_known(operands[1]):
                    return self.value(operands[1])
        return None

    def _growth(self, term: Term) -> int | None:
        """For a term of ℕ that no variable can decrease: 1 if this one drives it without bound
        when the later ones are 0, and otherwise 0."""
        if term == Var(self.name):
            return 1
        if isinstance(term, Var) or self.is_known(term):
            return 0
        head, args = spine(term)
        if head not in ("Add.add", "Mul.mul", "HPow.hPow") or any(t != NAT for t in args[:-2]):
            return None
        left, right = args[-2:]
        growths = self._growth(left), self._growth(right)
        if growths[0] is None or growths[1] is None:
            return None
        if head == "Add.add":
            return growths[0] | growths[1]
        if head == "Mul.mul":
            sides = zip(growths, (left, right), strict=True)
            return int(all(grows or self.is_known(side) for grows, side in sides))
        if self.is_known(right):
            return growths[0]
        return growths[1] if isinstance(left, Num) and left.value > 1 else None

    def searched_range(self, stop: Word | None) -> tuple[Word, Word] | None:
        """Bounds on a natural number from a condition such as `x ^ 2 + y ^ 2 = n`.

        If there is a `stop` already, they are looked for only where they solve an equation.
        """
        b, equations = (
            self.lowering.b,
            [args[1:] for h, args in map(spine, self.terms) if h == "Eq"],
        )
        found = [
            ((lesser, greater) in equations or (greater, lesser) in equations, lesser, greater)
            for type, lesser, greater, _ in self.inequalities()
            if type == NAT and self.is_known(greater) and self._growth(lesser) == 1
        ]
        ambiguous = {name for name in self.later if not self._is_later(name)}
        found = [entry for entry in found if ambiguous.isdisjoint(free_variables(entry[1]))]
        solvable = [e for e in found if e[0] and free_variables(e[1]).isdisjoint(self.later)]
        if not solvable and (stop is not None or not found):
            return None
        _, lesser, greater = (solvable or found)[0]
        target, limit = self.value(greater), MAX_WORD if stop is None else stop

        def side(x: Word) -> Word:
            least = {**self.scope, **dict.fromkeys(self.later, 0), self.name: x}
            return self.lowering.value(lesser, least)

        start = (
            _first(b, 0, limit, lambda x: w.less_or_equal(b, target, side(x))) if solvable else 0
        )
        return start, _first(b, start, limit, lambda x: w.less(b, target, side(x)))

    def range(self, type: Type, within: Interval | None = None) -> Stream | None:
        """For ℕ or ℤ: some of the values that are `within`, among them all that matter."""
        b, natural = self.lowering.b, isinstance(type, NatType)
        starts = [*self.bounds(self.name, upper=False), *([0] if natural else [])]
        stops = [w.add(b, bound, 1) for bound in self.bounds(self.name, upper=True)]
        if within is not None:
            starts.append(within.start)
            stops.append(within.stop)
        stop = reduce(partial(w.minimum, b), stops) if stops else None
        multiple = self.multiple() if natural else None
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


def _candidates(conditions: _Conditions, type: Type, body: Term) -> tuple[Stream, Term] | None:
    """A superset of the values that matter, and what is left to test of each."""
    # Testing all of a `Fin n` side by side is quicker than anything but a mask.
    found = conditions.container(type, only_masks=isinstance(type, FinType))
    listed, rest = (found[0], _without(body, found[1])) if found else (None, body)
    if isinstance(type, NatType | IntType) and (listed is None or isinstance(listed, Interval)):
        listed = conditions.range(type, listed)
        return None if listed is None else (conditions.unless_ruled_out(listed), rest)
    return listed or type.elements(), rest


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
    conditions = _Conditions(lowering, function.term.binder.name, function.scope, each_once=True)
    conditions.add_conjuncts(test)

    def each(visit: Visit) -> None:
        (conditions.range(values.element, values) or values).each(visit)

    return Stream(values.element, each, contains=values)


def _search(type: Type, holds: Callable[[Value], Flag]) -> Flag:
    """True if a witness turns up among the first natural numbers. If none does, Python decides."""
    b = type.b
    if not isinstance(type, NatType) or b.depth > 0:
        raise NotLowered("a quantifier without bounds")
    b.require(Interval(type, 0, b.load(None, Slot.FUEL)).any(holds))
    return True


def for_all(lowering: Lowering, term: Forall, scope: Scope) -> Flag:
    b, binder = lowering.b, term.binder
    if binder.role == "proof":
        fails = w.negate(b, lowering.value(binder.type, scope))
        return w.or_else(b, fails, lambda: lowering.value(term.body, {**scope, binder.name: None}))
    if binder.role != "data":
        raise NotLowered("a quantifier over types or instances")
    type, conditions = lowering.type(binder.type, scope), _Conditions(lowering, binder.name, scope)
    conditions.add_hypotheses(term.body)
    values, body = _candidates(conditions, type, term.body) or (None, term.body)

    def fails_at(value: Value) -> Flag:
        return w.negate(b, lowering.value(body, lowering.bind(scope, binder, value)))

    return w.negate(b, values.any(fails_at) if values else _search(type, fails_at))


def _solutions(
    lowering: Lowering, type: Type, test: Value, each_once: bool
) -> tuple[Stream, Value] | None:
    """A superset of the values that pass a test, and the test that is left."""
    if isinstance(test, Stream):
        return test, None
    if not isinstance(test, Closure) or test.term is None or test.scope is None:
        return type.elements(), test
    conditions = _Conditions(lowering, test.term.binder.name, test.scope, each_once)
    conditions.add_conjuncts(test.term.body)
    if found := _candidates(conditions, type, test.term.body):
        return found[0], lowering.value(Lam(test.term.binder, found[1]), test.scope)
    return None


def exists(lowering: Lowering, type: Type, test: Value) -> Flag:
    if found := _solutions(lowering, type, test, each_once=False):
        return found[0].any(found[1] or (lambda _: True))
    return _search(type, test)


def members(lowering: Lowering, type: Type, container: Value) -> Stream:
    """The members of a collection, or the values that pass a test."""
    if found := _solutions(lowering, type, container, each_once=True):
        return found[0].filter(found[1]) if found[1] else found[0]
    raise NotLowered("a set without bounds")
