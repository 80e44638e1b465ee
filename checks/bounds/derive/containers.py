"""Lists, finite sets, multisets and tuples, bounded through their members, length and sum.

`l.sum = 5 ∧ ∀ a ∈ l, 0 < a` says that a member lies from 1 to 5, and so there are at most five.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ....spec.terms import NAT, App, Binder, Const, Lam, Pi, Term, Var, apply
from ....spec.traverse import free_variables, map_children
from ...logic.comparisons import Comparison, Relation
from ...logic.connectives import conjunction
from ...logic.symbols import Symbols, embedded
from ..regions.collections import containers, is_buildable
from ..regions.region import EVERYTHING
from .arithmetic import number
from .atoms import Bound, solved
from .conditions import Clause, Reader
from .memberships import Member, about_member

if TYPE_CHECKING:
    from .derivation import Derivation

MEASURES = ("length", "sum", "prod")

_CONSTANTS = {"List.length": "length", "Finset.card": "length", "Multiset.card": "length"}
_CONSTANTS |= {"Multiset.sup": "sup"}
_CONSTANTS |= {f"{kind}.{name}": name for kind in ("List", "Multiset") for name in ("sum", "prod")}
_OF_MEMBER = {"sum": Relation.AT_MOST, "sup": Relation.AT_MOST, "prod": Relation.DIVIDES}
"""How each member of a container of natural numbers stands to a measure."""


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
    listable = is_buildable(name) and not symbols.is_finite(type)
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

    def bounding(self, member: Binder) -> list[Comparison]:
        return [
            Comparison(relation, NAT, Var(member.name), Var(self.found[name].name))
            for name, relation in _OF_MEMBER.items()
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


def of_container(
    derivation: Derivation, variable: Binder, claim: Term, others: Sequence[Binder]
) -> Bound | None:
    symbols = derivation.reader.symbols
    if (element := member_type(symbols, variable.type)) is None:
        return None
    members = members_of(derivation, variable, element, claim, others)
    members = members or derivation.of_type(Binder("member", element))
    if members is None or not members.finite:
        return None
    found, distinct = _measures_of(derivation, variable, claim, others)
    kind = symbols.traits(variable.type).collection
    if kind and kind.repeats and not (distinct or any(found.values())):
        return None
    everything = embedded(EVERYTHING, "everything")
    limits = (b.term if (b := found.get(name)) else everything for name in MEASURES)
    return solved(containers, variable.type, members.term, *limits, number(distinct))


def members_of(
    derivation: Derivation,
    variable: Binder,
    element: Term,
    claim: Term,
    others: Sequence[Binder] = (),
) -> Bound | None:
    """Where each member of a container lies, if the claim holds."""
    reader = derivation.reader
    whole = reader.variable(variable.name, variable.type)
    arity = 2 if entry_type(reader.symbols, variable.type) else 1
    member = Member(Var(whole.name), reader.variable("member", element), arity)
    measures = Measures(reader, whole)
    claim = reader.replace(claim, variable.name, member.container)
    clause = reader.read(claim, True, [whole.name, *(b.name for b in others)], member)
    clause = measures.named_in(clause)
    unknowns = {b.name: b for b in (whole, member.binder, *measures.found.values(), *others)}
    found = derivation.within(
        member.binder, Clause(measures.bounding(member.binder)) + clause, unknowns
    )
    if found or reader.symbols.traits(element).number:
        return found
    # A member that is a pair or a container is bounded through its own parts.
    said = said_of_member(reader, member, reader.conjuncts(member.container, claim))
    return derivation.bound(member.binder, conjunction(said), True, [whole, *others])


def said_of_member(reader: Reader, member: Member, claims: Sequence[Term]) -> list[Term]:
    return [found for claim in claims if (found := about_member(reader, member, claim, True))]


def lengths_of(
    derivation: Derivation, variable: Binder, claim: Term, others: Sequence[Binder] = ()
) -> Bound | None:
    """Where the number of a container's members lies, if the claim holds."""
    return _measures_of(derivation, variable, claim, others, ["length"])[0].get("length")


def _measures_of(
    derivation: Derivation,
    variable: Binder,
    claim: Term,
    others: Sequence[Binder],
    wanted: Sequence[str] = MEASURES,
) -> tuple[dict[str, Bound | None], bool]:
    """Where each measure lies, and whether the members are distinct.

    These must hold for an empty container too, so nothing about a member may be assumed.
    """
    reader = derivation.reader
    whole = reader.variable(variable.name, variable.type)
    own, measures = Var(whole.name), Measures(reader, whole)
    unknowns = {binder.name: binder for binder in (whole, *others)}
    claim = reader.replace(claim, variable.name, own)
    clause = measures.named_in(reader.read(claim, True, unknowns))
    unknowns |= {binder.name: binder for binder in measures.found.values()}
    found = {
        name: derivation.within(binder, clause, unknowns)
        for name, binder in measures.found.items()
        if name in wanted
    }
    return found, any(a.relation is Relation.DISTINCT and a.left == own for a in clause.atoms)
