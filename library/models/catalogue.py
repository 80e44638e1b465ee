"""The models that a type variable takes, smallest first.

    models(Wanted(("CommRing", "IsDomain")))     # ZMod 2, ZMod 3, ℤ, ℚ, GaloisField 2 2, …

For each number of elements in turn, the sources that suit the classes are asked: the library's own
types, the groups, the rings, the orders, and a search for tables. What they give is kept only if
it has every class. Operations that no class ties together, such as those of `[Field K]` and
`[LinearOrder K]`, are combined in several ways.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, permutations
from math import log2

from ..base import LeanType
from ..classes import CLASSES, holds, implied, is_computed, small_types
from ..core.hierarchy import PROPOSITIONS
from ..core.types import INT, NAT, FinType
from ..work import counted, uncounted
from . import groups, orders, rings
from .actions import Acting, constructed, with_actions
from .equipped import Equipped
from .laws import is_axiomatic, operation
from .searched import Laws, free_operations, searched
from .tabulated import of_tables, tables_of

ORDERS = (1, 2, 0, *range(3, groups.COMPLETE_UP_TO + 1), 32, 49, 60, 64, 81)
"""The numbers of elements, in turn. One and two come first, as the empty type surprises."""
INFINITE_AFTER = 8
"""Infinite types follow the groups and rings of this order. Cases on them are often undecided."""
LARGEST_BARE, LARGEST_FINITE = 6, 64
"""The largest `Fin n` for a variable with no operations, and for one that is also `Finite`: a claim
about finite types may count elements."""

LARGEST_COMBINED, MAX_COMBINED = 5, 24
"""Where arithmetic and order are chosen apart: the most elements, and the most models of a size."""

LARGEST_NAMED = 10_000
"""A statement that gives the number of elements gets such a model, up to this."""
LARGEST_ORDERED = 16
"""The most elements in a model that has only an order: the Boolean algebra on four atoms."""

LARGEST_ACTED_ON = 8
"""The most elements in a type on which an action is searched for."""

MAX_WITNESSES = 28
"""How many models an inner quantifier over types tries, anew in each case. For `Group` that reaches
order 12."""

UNITS_PER_MODEL = 2_000

_ORDER = frozenset({"le", "lt", "max", "min", "top", "bot", "compl", "sdiff"})


@dataclass(frozen=True)
class Wanted:
    """What a statement asks of one type variable."""

    classes: tuple[str, ...]
    actions: tuple[Acting, ...] = ()
    laws: Laws | None = None
    """Hypotheses about the type alone, which guide the search for tables."""
    sizes: tuple[int, ...] = ()
    """The numbers of elements that it may have, if a hypothesis says."""

    @cached_property
    def implied(self) -> frozenset[str]:
        return implied(self.classes)

    @cached_property
    def operations(self) -> frozenset[str]:
        return frozenset(free_operations(self.implied))

    @cached_property
    def is_axiomatic(self) -> bool:
        """Whether a model of our own making could be shown to have all the classes."""
        return all(
            is_axiomatic(name) or is_computed(name) or name in PROPOSITIONS for name in self.classes
        )

    def admits(self, type: LeanType) -> bool:
        return all(holds(name, type) for name in self.classes)


def size_of(order: int) -> int:
    """The size that a model adds to a case: 6 for eight elements, and 8 for sixteen."""
    return {1: 0, 2: 1, 0: 2}[order] if order <= 2 else int(2 * log2(order))


def models(wanted: Wanted) -> Iterator[tuple[int, LeanType]]:
    """Each model with its size. Nothing is known to have an unknown class."""
    if not all(name in CLASSES for name in wanted.classes):
        return
    size = -1
    for own, model in (_acted_on if wanted.actions else _alone)(wanted):
        # No size is skipped, or a class with few finite models would have none under `--max-size`.
        size += own > size
        # As a variable's value, ℕ scales a set. The constant ℕ adds it up: see `Pointwise.smul`.
        yield size, copy(model) if model is NAT or model is INT else model


def witnesses(classes: Iterable[str]) -> Iterator[LeanType]:
    """The types to try under a quantifier that is inside a statement."""
    return (model for _, model in islice(models(Wanted(tuple(classes))), MAX_WITNESSES))


def _alone(wanted: Wanted, among: Iterable[int] = ORDERS) -> Iterator[tuple[int, LeanType]]:
    standard = small_types(wanted.classes)
    if not wanted.operations:
        yield from _bare(wanted, standard)
        return
    for order in wanted.sizes:
        if order <= LARGEST_NAMED:
            yield from ((0, model) for model in _of_order(wanted, standard, order))
    # In a finite ordered monoid the order is nearly always trivial, so there ℕ and ℤ come early.
    is_mixed = wanted.operations & _ORDER and wanted.operations - _ORDER
    for order in () if wanted.sizes else among:
        yield from ((size_of(order), model) for model in _of_order(wanted, standard, order))
        if order == (2 if is_mixed else INFINITE_AFTER):
            yield from ((size_of(order), model) for model in standard if not model.finite)


def _bare(wanted: Wanted, standard: Sequence[LeanType]) -> Iterator[tuple[int, LeanType]]:
    yield from enumerate(standard)
    is_finite = not wanted.implied.isdisjoint(("Fintype", "Finite"))
    larger = (*range((LARGEST_FINITE if is_finite else LARGEST_BARE) + 1), *wanted.sizes)
    for order in dict.fromkeys(order for order in larger if order <= LARGEST_NAMED):
        if FinType(order) not in standard and wanted.admits(FinType(order)):
            yield order, FinType(order)


def _of_order(wanted: Wanted, standard: Sequence[LeanType], order: int) -> Iterator[LeanType]:
    has_order = bool(wanted.operations & _ORDER)
    is_listed = not has_order and not wanted.implied.isdisjoint(("Group", "AddGroup"))
    own = [T for T in standard if T.finite and T.cardinality() == order and not is_listed]
    yield from own
    if not wanted.is_axiomatic or not wanted.implied.isdisjoint(("CharZero", "Infinite")):
        found: Iterable[LeanType] = () if has_order else _catalogued(wanted.implied, order)
    elif "Preorder" not in wanted.implied:
        found = _arithmetic(wanted, wanted.implied, order)
    elif wanted.operations <= _ORDER:
        found = _ordered(wanted, order)
    else:
        found = _combined(wanted, order)
    fitting = (T for T in counted(found, UNITS_PER_MODEL) if T not in own and wanted.admits(T))
    yield from islice(fitting, MAX_COMBINED if has_order and wanted.operations - _ORDER else None)


def _catalogued(classes: frozenset[str], order: int) -> Sequence[LeanType]:
    operations = set(free_operations(classes))
    with uncounted():
        if order == 0 or "CharZero" in classes:
            return ()
        if operations <= {"mul", "one", "inv", "div"}:
            return _groups(order, "CommMagma" in classes)
        if operations <= {"add", "zero", "neg", "sub"}:
            return [groups.additive(G) for G in _groups(order, "AddCommMagma" in classes)]
        return rings.fields(order) if "inv" in operations else rings.rings(order)


def _groups(order: int, commutative: bool) -> Sequence[Equipped]:
    return groups.commutative_groups(order) if commutative else groups.groups(order)


def _arithmetic(wanted: Wanted, classes: frozenset[str], order: int) -> Iterator[LeanType]:
    operations = set(free_operations(classes))
    is_listed = (
        ("Group" in classes and operations <= {"mul", "one", "inv"})
        or ("AddGroup" in classes and operations <= {"add", "zero", "neg"})
        or ("Ring" in classes and operations <= {"add", "zero", "neg", "mul", "one"})
        or ("DivisionSemiring" in classes and not operations & _ORDER)
    )
    if not operations & _ORDER:
        yield from _catalogued(classes, order)
    if not is_listed:
        # A class that is a law is tested on each model, unless the search can build it in.
        built_in = frozenset(c for c in classes if is_axiomatic(c) or c not in PROPOSITIONS)
        laws = wanted.laws if classes == wanted.implied else None
        yield from searched(order, frozenset(c for c in built_in if not is_computed(c)), laws)


def _ordered(wanted: Wanted, order: int) -> Iterator[LeanType]:
    if order > (LARGEST_BARE if "LinearOrder" in wanted.implied else LARGEST_ORDERED):
        return
    # `Fin n` is the better name for a chain, if the tables give it the classes.
    line = orders.line(order) if wanted.admits(FinType(order)) else None
    with uncounted():
        shapes = orders.orders(order, wanted.implied)
        found = [FinType(order) if each == line else orders.ordered(each) for each in shapes]
    yield from found


def _combined(wanted: Wanted, order: int) -> Iterator[LeanType]:
    """Each arithmetic with each order, laid over it in each way."""
    if order > LARGEST_COMBINED:
        return
    data = (c for c in wanted.implied if c not in PROPOSITIONS and is_axiomatic(c))
    arithmetic = [c for c in data if not _ORDER & set(free_operations(CLASSES[c]))]
    arithmetic = [c for c in arithmetic if free_operations(CLASSES[c])]
    with uncounted():
        shapes = orders.orders(order, wanted.implied)
        laid = (orders.relabelled(s, p) for p in permutations(range(order)) for s in shapes)
        layouts = list(islice(dict.fromkeys(laid), 4 * MAX_COMBINED))
    plain = Wanted(tuple(arithmetic))
    for base in islice(filter(plain.admits, _arithmetic(plain, plain.implied, order)), 6):
        points = base.values
        tables = tables_of(
            points, {name: operation(base, name) for name in sorted(plain.operations)}
        )

        def show(index: int, base: LeanType = base) -> str:
            return base.show(base.values[index])

        for layout in layouts:
            name = f"{base}, {orders.describe(layout, show)}"
            kinds = [*arithmetic, orders.kind(layout)]
            yield of_tables(order, tables | orders.tables(layout), kinds, name, show)


def _acted_on(wanted: Wanted) -> Iterator[tuple[int, LeanType]]:
    first = wanted.actions[0]
    R = first.scalars
    built = [M for M in constructed(first) if wanted.admits(M) and holds(first.name, R, M)]
    built.sort(key=lambda M: M.cardinality() if M.finite else INFINITE_AFTER)
    among: Iterable[int] = (order for order in ORDERS if order <= LARGEST_ACTED_ON)
    if first.name == "Algebra" and R.finite:
        is_field = holds("Field", R)
        among = [R.cardinality() ** k for k in range(2, 5)] if is_field else among
        among = [order for order in among if order <= rings.LARGEST_FIELD]
    elif R.finite and (first.name == "Module" or not wanted.operations) and len(built) > 1:
        among = ()
    elif R.traits.euclidean:
        among = ORDERS
    plain = Wanted(wanted.classes, laws=wanted.laws, sizes=wanted.sizes)
    others = (M for _, M in _alone(plain, among) if M not in built) if among else ()
    for M in chain(built, others):
        is_large = M.finite and M.cardinality() > LARGEST_ACTED_ON
        if is_large and not wanted.operations and M not in built:
            return
        if wanted.is_axiomatic:
            found = with_actions(M, wanted.implied, wanted.actions)
        else:
            found = [M] if all(holds(name, S, M) for name, S in wanted.actions) else []
        size = min(size_of(M.cardinality()), 4) if M.finite else 2
        yield from ((size, each) for each in found)
