"""Models for a type on which another acts: modules, algebras and sets with a group action.

Given `R = ZMod 4`, the variable `M` of `[AddCommGroup M] [Module R M]` takes `R`, 0, `R × R`,
`R ⧸ (2)` and so on. An algebra is a ring with a map from `R` to its centre. Any other action on a
small type is found by filling in its table.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

from ..algebra import _theories as theories
from ..algebra.cosets import coset_leaders
from ..algebra.matrices import MatrixType
from ..algebra.polynomials import PolynomialType
from ..base import LeanType
from ..classes import CLASSES, holds
from ..core.types import FinType, FunctionType, ProdType
from ..core.types.tiers import atom
from ..remembering import remembered
from ..sets.finset_type import show_members
from ..values import Undecided, Value
from ..work import Work
from .equipped import Action, Equipped
from .laws import operation
from .searched import free_operations
from .tables import Table, fillings
from .tabulated import of_tables, tables_of

LARGEST_MODULE = 32
"""The most elements in a module that is built, so that its maps and submodules can be listed."""

MAX_ORBITS = 8
"""How many transitive actions of one group are tried."""

MAX_CELLS = 64
"""The largest table of an action that is searched for."""

UNITS_PER_TABLE = 150_000
"""The work for one such search. It can take long to find that there is no action."""

MAX_ACTIONS = 3
"""How many actions are kept for one type. The first is often the trivial one."""


class Acting(NamedTuple):
    """A class such as `Module R _`, with the value of its first argument."""

    name: str
    scalars: LeanType

    @property
    def classes(self) -> frozenset[str]:
        return CLASSES[self.name]

    @property
    def kind(self) -> str:
        return "vadd" if "VAdd" in self.classes else "smul"


# A law takes the scalars, the type and the action; then scalars `r`, `s` and points `x`, `y`.
_AXIOMS: dict[str, list[Callable[..., bool]]] = {
    "SMul": [],
    "VAdd": [],
    "MulAction": [
        lambda R, M, f, x: f(R.of_nat(1), x) == x,
        lambda R, M, f, r, s, x: f(R.mul(r, s), x) == f(r, f(s, x)),
    ],
    "AddAction": [
        lambda R, M, f, x: f(R.of_nat(0), x) == x,
        lambda R, M, f, r, s, x: f(R.add(r, s), x) == f(r, f(s, x)),
    ],
    "SMulZeroClass": [lambda R, M, f, r: f(r, M.of_nat(0)) == M.of_nat(0)],
    "DistribSMul": [lambda R, M, f, r, x, y: f(r, M.add(x, y)) == M.add(f(r, x), f(r, y))],
    "SMulWithZero": [lambda R, M, f, x: f(R.of_nat(0), x) == M.of_nat(0)],
    "MulDistribMulAction": [
        lambda R, M, f, r: f(r, M.of_nat(1)) == M.of_nat(1),
        lambda R, M, f, r, x, y: f(r, M.mul(x, y)) == M.mul(f(r, x), f(r, y)),
    ],
    "Module": [lambda R, M, f, r, s, x: f(R.add(r, s), x) == M.add(f(r, x), f(s, x))],
    "MulActionWithZero": [],
    "DistribMulAction": [],
    "MulSemiringAction": [],
    "Algebra": [],
}
ACTION_CLASSES = frozenset(_AXIOMS)


def _with_action(M: Equipped, need: Acting, apply: Callable[..., Value], name: str) -> Equipped:
    action = {(need.kind, need.scalars): Action(apply, need.classes)}
    return M.changed(actions=M.actions | action, name=name)


def _module(need: Acting, ideals: Sequence[frozenset[Value]]) -> Equipped:
    """The product of the quotients of the scalars by these ideals."""
    R = need.scalars
    reduced = [coset_leaders(R, R.add, ideal) for ideal in ideals]
    points = list(product(*(dict.fromkeys(each.values()) for each in reduced)))

    def each(function: Callable[..., Value], *vectors: Value) -> Value:
        return tuple([first[function(*xs)] for first, *xs in zip(reduced, *vectors, strict=True)])

    tables = tables_of(
        points, {"zero": partial(each, partial(R.of_nat, 0)), "add": partial(each, R.add)}
    )
    if is_group := holds("Ring", R):
        tables |= tables_of(points, {"neg": partial(each, R.neg)})
    index = {point: position for position, point in enumerate(points)}
    scaled = {r: [index[each(partial(R.mul, r), point)] for point in points] for r in R.values}
    ring = atom(str(R))
    if is_free := all(len(ideal) == 1 for ideal in ideals):
        name = f"Fin {len(ideals)} → {ring}"
    else:
        name = " × ".join(
            f"({ring} ⧸ {show_members(R, I)})" if len(I) > 1 else ring for I in ideals
        )

    def show(position: int) -> str:
        text = ", ".join(map(R.show, points[position]))
        return f"![{text}]" if is_free else f"({text})" if len(ideals) > 1 else text

    kind = "AddCommGroup" if is_group else "AddCommMonoid"
    M = of_tables(len(points), tables, [kind], name, show)
    return _with_action(M, Acting("Module", R), lambda r, x: scaled[r][x], name)


@remembered
def _modules(R: LeanType) -> list[LeanType]:
    size, zero = R.cardinality(), frozenset([R.of_nat(0)])
    shapes = [[zero] * rank for rank in (0, 2, 3, 4) if size**rank <= LARGEST_MODULE and size > 1]
    if holds("Ring", R) and size <= LARGEST_MODULE:
        for ideal in theories.closed_sets(R, theories.ADD_MONOID.over(R))[1:-1][:2]:
            shapes += [[ideal], [zero, ideal]][: 1 + (size * size <= LARGEST_MODULE * len(ideal))]
    return [_module(Acting("Module", R), ideals) for ideals in shapes]


def _orbit(need: Acting, subgroup: frozenset[Value], *, fixed_point: bool) -> Equipped:
    G = need.scalars
    combine = G.add if need.kind == "vadd" else G.mul
    first = coset_leaders(G, combine, subgroup)
    points = list(dict.fromkeys(first.values()))
    index = {g: points.index(coset) for g, coset in first.items()}
    name = f"{atom(str(G))} ⧸ {show_members(G, subgroup)}"
    name = f"({name}) ⊕ Unit" if fixed_point else name

    def moved(g: Value, x: int) -> int:
        return index[combine(g, points[x])] if x < len(points) else x

    def show(x: int) -> str:
        return f"↑{atom(G.show(points[x]))}" if x < len(points) else "()"

    cosets = Equipped(FinType(len(points) + fixed_point), {}, name=name, show=show)
    acting = Acting("AddAction" if need.kind == "vadd" else "MulAction", G)
    return _with_action(cosets, acting, moved, name)


@remembered
def _orbits(G: LeanType, need: Acting) -> list[LeanType]:
    theory = theories.ADD_GROUP if need.kind == "vadd" else theories.GROUP
    by_size: dict[int, list[frozenset[Value]]] = {}
    for subgroup in reversed(theories.closed_sets(G, theory)):
        by_size.setdefault(len(subgroup), []).append(subgroup)
    spread = dict.fromkeys(each for alike in by_size.values() for each in (alike[0], alike[-1]))
    subgroups = list(spread)[:MAX_ORBITS]
    found: list[LeanType] = [_orbit(need, each, fixed_point=False) for each in subgroups]
    return found + [_orbit(need, each, fixed_point=True) for each in subgroups[:3]]


def constructed(need: Acting) -> list[LeanType]:
    """Types that are built from the scalars. Not all of them need have the class."""
    R = need.scalars
    found = [R]
    is_ring = need.kind == "smul" and holds("Semiring", R)
    with suppress(Undecided):
        if is_ring and R.finite:
            found += _modules(R)
        elif R.finite and holds("AddGroup" if need.kind == "vadd" else "Group", R):
            found += _orbits(R, need)
    if is_ring and need.name == "Algebra":
        found += [ProdType(R, R), PolynomialType(R)]
        found += [] if R.finite else [MatrixType(FinType(2), FinType(2), R)]
    elif is_ring and not R.finite:
        found += [FunctionType(FinType(rank), R) for rank in (0, 2, 3)]
    return found


def _equipped(M: LeanType, classes: frozenset[str]) -> Equipped:
    if isinstance(M, Equipped):
        return M
    operations = {name: operation(M, name) for name in free_operations(classes)}
    return Equipped(M, operations, name=str(M), classes=classes)


def _algebras(need: Acting, A: Equipped) -> Iterator[Equipped]:
    R = need.scalars
    for images in theories.homomorphisms(R, A, theories.SEMIRING):
        if all(A.mul(a, x) == A.mul(x, a) for a in images.values() for x in A.values):
            points = theories.generators(R, theories.SEMIRING, R.values)
            pairs = ", ".join(f"{R.show(r)} ↦ {A.show(images[r])}" for r in points)
            name = f"{A}, with {pairs}" if pairs else str(A)
            yield _with_action(A, need, lambda r, x, images=images: A.mul(images[r], x), name)


def _searched(need: Acting, M: Equipped) -> Iterator[Equipped]:
    R, table = need.scalars, Table()

    def read(r: Value, x: Value) -> Value:
        return table[r, x]

    laws = []
    for axiom in (axiom for name in sorted(need.classes) for axiom in _AXIOMS.get(name, ())):
        variables = axiom.__code__.co_varnames[3 : axiom.__code__.co_argcount]
        cases = product(*((R if name in "rs" else M).values for name in variables))
        laws += [partial(axiom, R, M, read, *case) for case in cases]
    cells: list[Any] = list(product(R.values, M.values))
    for found in fillings(table, cells, lambda _: M.values[::-1], laws):
        rows = "; ".join(", ".join(M.show(found[r, x]) for x in M.values) for r in R.values)
        name = f"{M}, with {need.kind} := !![{rows}]"
        yield _with_action(M, need, lambda r, x, found=found: found[r, x], name)


def with_actions(
    M: LeanType, classes: frozenset[str], needs: Sequence[Acting]
) -> Iterator[LeanType]:
    """A type with each of some ways in which the scalars can act on it.

    `classes` are those that the type is known to have.
    """
    need = next((need for need in needs if not holds(need.name, need.scalars, M)), None)
    if need is None:
        yield M
        return
    R = need.scalars
    # These act in one way only, and so does a type on itself or one that already acts.
    if (
        not (M.finite and R.finite)
        or R == M
        or holds("SMul" if need.kind == "smul" else "VAdd", R, M)
    ):
        return
    base = _equipped(M, classes)
    if need.name == "Algebra":
        found = list(islice(_algebras(need, base), 1 if holds("Field", M) else 2))
    elif R.cardinality() * M.cardinality() <= MAX_CELLS:
        found = []
        searched = islice(_searched(need, base), MAX_ACTIONS)
        Work(UNITS_PER_TABLE).attempt(lambda: found.extend(searched))
    else:
        return
    for each in found:
        yield from with_actions(each, classes, needs)
