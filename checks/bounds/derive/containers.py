"""Lists, finite sets, multisets and tuples, bounded through their members, length and sum.

`l.sum = 5 ∧ ∀ a ∈ l, 0 < a` says that a member lies from 1 to 5, and so there are at most five.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod

from ....library.base import LeanType
from ....library.sets.multisets import Bag
from ....library.values import Fn, Value
from ....spec.terms import NAT, App, Binder, Const, Lam, Pi, Term, Var, apply
from ....spec.traverse import free_variables, map_children
from ...logic.symbols import Symbols
from ..regions.region import EVERYTHING, MAX_LISTED, Region, only
from .conditions import Atom, Clause, Reader

MAX_LENGTH = 500
MEASURES = ("length", "sum", "prod")

_CONSTANTS = {"List.length": "length", "Finset.card": "length", "Multiset.card": "length"}
_CONSTANTS |= {"Multiset.sup": "sup"}
_CONSTANTS |= {f"{kind}.{name}": name for kind in ("List", "Multiset") for name in ("sum", "prod")}


def entry_type(symbols: Symbols, type: Term) -> Term | None:
    """For a finite matrix, or a function of two finite arguments, the type of its entries."""
    match type, symbols.spine(type):
        case Pi(first, Pi(second, entry)), _ if first.name not in free_variables(second.type):
            indices = first.type, second.type
        case _, ("Matrix", (rows, columns, entry)):
            indices = rows, columns
        case _:
            return None
    plain = all(map(symbols.is_finite, indices)) and isinstance(entry, Const)
    return entry if plain and not symbols.is_finite(entry) else None


def member_type(symbols: Symbols, type: Term) -> Term | None:
    if entry := entry_type(symbols, type):
        return entry
    if isinstance(type, Pi):
        plain = symbols.is_finite(type.binder.type) and isinstance(type.body, Const)
        return type.body if plain and not symbols.is_finite(type) else None
    name, args = symbols.spine(type)
    listable = name in ("List", "Multiset", "Finset") and not symbols.is_finite(type)
    return args[0] if listable else None


class Measures:
    """Unknowns for the length, sum and product of one container, whose name nothing else has."""

    def __init__(self, reader: Reader, container: Binder) -> None:
        self._reader = reader
        self._own = Var(container.name)
        self._of_naturals = member_type(reader.symbols, container.type) == NAT
        self.found: dict[str, Binder] = {}

    def named_in(self, clause: Clause) -> Clause:
        atoms = [
            a._replace(left=self._named(a.left), right=self._named(a.right)) for a in clause.atoms
        ]
        return Clause(atoms, [[*map(self.named_in, c)] for c in clause.choices], clause.hidden)

    def _named(self, term: Term) -> Term:
        name = _measure(self._reader.symbols, self._own, term)
        if name is None or not (name == "length" or self._of_naturals):
            return map_children(term, self._named)
        if name not in self.found:
            self.found[name] = self._reader.variable(name, NAT)
        return Var(self.found[name].name)

    def bounding(self, member: Binder) -> list[Atom]:
        return [
            Atom(relation, NAT, Var(member.name), Var(self.found[name].name))
            for name, relation in (("sum", "≤"), ("sup", "≤"), ("prod", "∣"))
            if name in self.found
        ]


def _measure(symbols: Symbols, own: Var, term: Term) -> str | None:
    match symbols.spine(term):
        case str(name), (_, whole) if name in _CONSTANTS and whole == own:
            return _CONSTANTS[name]
        case "Finset.sum" | "Finset.prod" as name, (_, Const("Nat"), whole, function):
            if whole == own:
                is_plain = _is_identity(function)
            else:
                is_plain = symbols.spine(whole)[0] == "Finset.univ" and _is_just(own, function)
            return name.removeprefix("Finset.") if is_plain else None
    return None


def _is_identity(function: Term) -> bool:
    if not isinstance(function, Lam):
        return False
    point = Var(function.binder.name)
    return function.body in (point, apply("id", NAT, point))


def _is_just(own: Var, function: Term) -> bool:
    if isinstance(function, Lam):
        return function.body == App(own, (Var(function.binder.name),))
    return function == own


def containers(
    type: LeanType, members: Region, lengths: Region, sums: Region, products: Region, distinct: bool
) -> Region:
    """The containers of a type whose members and measures lie in these regions, shortest first."""
    if members.size is None or members.size > MAX_LISTED:
        return EVERYTHING
    pool = list(members)
    domains = _domains(type)
    if domains:
        lengths = only(prod(domain.cardinality() for domain in domains))
    longest = _longest(
        distinct or type.head == "Finset", pool, lengths, _highest(sums), _highest(products)
    )
    if longest is None or longest > MAX_LENGTH:
        return EVERYTHING
    build = {"List": tuple, "Finset": frozenset, "Multiset": Bag}.get(type.head)
    # A list may use any member next, a multiset only a later or equal one, and a set a later one.
    step = {"Multiset": 0, "Finset": 1}.get(type.head)

    def stream() -> Iterator[Value]:
        filler = _Filler(pool, step, sums, _highest(products))
        for length in range(longest + 1):
            if length in lengths:
                for items in filler.fill(length, 0, 0, 1):
                    yield build(items) if build else _table(domains, items)

    return Region(stream=stream)


def _domains(type: LeanType) -> list[LeanType]:
    if type.head == "Matrix":
        return [*type.args[:2]]
    return [type.args[0], *_domains(type.args[1])] if type.head == "Pi" else []


def _table(domains: Sequence[LeanType], items: Sequence[Value]) -> Value:
    if len(domains) == 1:
        return Fn.of_table(domains[0], items)
    height, width = (domain.cardinality() for domain in domains)
    rows = (items[row * width : (row + 1) * width] for row in range(height))
    return Fn.of_table(domains[0], (Fn.of_table(domains[1], row) for row in rows))


def _highest(region: Region) -> int | None:
    return region.high if region.items is None else max(region.items, default=-1)


def _longest(
    distinct: bool, pool: Sequence[Value], lengths: Region, total: int | None, product: int | None
) -> int | None:
    limits = [_highest(lengths)]
    if distinct or not pool:
        limits.append(len(pool))
    if pool and total is not None and pool[0] > 0:
        limits.append(total // pool[0])
    if pool and product is not None and pool[0] > 1:
        limits.append(max(product, 0).bit_length())
    return min((limit for limit in limits if limit is not None), default=None)


class _Filler:
    """Lists tuples from a pool, which is ascending if there is a sum or a product to keep to."""

    def __init__(
        self, pool: list[Value], step: int | None, sums: Region, product: int | None
    ) -> None:
        self._pool = pool
        self._step = step
        self._most = _highest(sums)
        self._least = sums.low if sums.items is None else min(sums.items, default=0)
        self._product = product if product is not None and pool and pool[0] > 0 else None

    def fill(self, left: int, start: int, total: int, product: int) -> Iterator[tuple[Value, ...]]:
        if not left:
            yield ()
            return
        pool, most = self._pool, self._most
        for index in range(start, len(pool) - (left - 1) * (self._step or 0)):
            item = pool[index]
            following = 0 if self._step is None else index + self._step
            if most is not None:
                if total + item + (left - 1) * pool[min(following, index)] > most:
                    return
                if total + item + (left - 1) * pool[-1] < (self._least or 0):
                    continue
            if self._product is not None and product * item > self._product:
                return
            sum_after = total if most is None else total + item
            product_after = product if self._product is None else product * item
            for rest in self.fill(left - 1, following, sum_after, product_after):
                yield item, *rest
