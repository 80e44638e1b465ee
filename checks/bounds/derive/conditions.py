"""Reads a proposition as conditions that every solution meets.

`∃ k, n = 2 * k ∧ ¬ (9 < n)` gives the hidden unknown `k`, and the atoms `n = 2 * k` and `n ≤ 9`.
Only consequences are drawn, so leaving something out is always safe. That is where polarity is
kept: `∃` gives an unknown only where it is asserted, and `∀` only where it is denied.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from ....library.traits import traits_of
from ....spec.terms import (
    FALSE,
    INT,
    NAT,
    PROP,
    TRUE,
    App,
    Arm,
    Bind,
    Binder,
    Const,
    Construct,
    Forall,
    Lam,
    Let,
    Match,
    Num,
    Pattern,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ....spec.traverse import substitute, subterms
from ...logic.comparisons import Comparison, Relation, comparison
from ...logic.connectives import Signed, first_guard, junction, necessary, witness
from ...logic.facts import Facts
from ...logic.simplify import Simplifier
from ...logic.symbols import Symbols, embedded, python
from ..regions.collections import factors
from ..regions.solving import short_of_top
from .factors import ANCHORS, pieces
from .implied import implied
from .memberships import Member, about_member, defined_membership

MAX_STEPS = 400
"""Definitions and `↔` can multiply the size of a proposition. The rest is left unread."""
MAX_COPIED = 150
"""A `let` with a larger value is read as an equation: copying each could double the size."""
MAX_CONJUNCTS = 30
"""Each conjunct of a claim about a list may cost a derivation of its own."""

_WALKS = {
    f"SimpleGraph.Walk.Is{name}": kind
    for kind, names in [
        (Relation.PATH, "Path Cycle Hamiltonian HamiltonianCycle"),
        (Relation.TRAIL, "Trail Circuit Eulerian"),
    ]
    for name in names.split()
}
_KINDS: dict[str | None, Relation] = {
    kind.value: kind for kind in (Relation.MATCHING, Relation.SPANNING)
}
"""Kinds of subgraph that can be listed without the others."""


def is_number(type: Term) -> bool:
    """Whether bounds can be computed in the type: ordered integers of any kind, ℚ and ℝ."""
    traits = traits_of(type)
    return traits.integral or traits.ordered_field


@dataclass
class Clause:
    """For some values of `hidden`, all the atoms hold, and one alternative of each choice."""

    atoms: list[Comparison] = field(default_factory=list)
    choices: list[list[Clause]] = field(default_factory=list)
    hidden: list[Binder] = field(default_factory=list)

    def __add__(self, other: Clause) -> Clause:
        return Clause(
            self.atoms + other.atoms, self.choices + other.choices, self.hidden + other.hidden
        )


class Reader:
    def __init__(
        self, symbols: Symbols, facts: Facts, simplify: Simplifier, serial: Callable[[], int]
    ) -> None:
        self.symbols = symbols
        self.facts = facts
        self.simplify = simplify
        self._serial = serial
        self._unknowns: set[str] = set()
        self._member: Member | None = None
        self._steps = 0

    def read(
        self, claim: Term, holds: bool, unknowns: Iterable[str], member: Member | None = None
    ) -> Clause:
        """What follows about the unknowns if the claim holds, or if it fails."""
        self._member = member
        self._unknowns = {*unknowns, *([member.binder.name] if member else [])}
        self._steps = MAX_STEPS
        return self._clause(claim, holds)

    def variable(self, hint: str, type: Term) -> Binder:
        """A variable with a name that no other has."""
        return Binder(f"{hint}#{self._serial()}", type)

    def replace(self, body: Term, name: str, value: Term) -> Term:
        return self.simplify(substitute(body, {name: value}))

    def pair(self, binder: Binder) -> tuple[Binder, Binder, Term] | None:
        """For a variable that is a pair: new variables for its parts, and the pair of them."""
        name, types = self.symbols.spine(binder.type)
        if name != "Prod":
            return None
        first, second = (self.variable(binder.name, type) for type in types)
        return first, second, apply("Prod.mk", *types, Var(first.name), Var(second.name))

    def conjuncts(self, subject: Var, claim: Term) -> list[Term]:
        """Consequences of a claim that mention the subject, read through definitions."""
        steps = iter(range(MAX_STEPS))

        def mentions(term: Term) -> bool:
            return subject.name in self.facts(term).free

        def meaning(part: Signed) -> Term | None:
            if not mentions(part.term) or next(steps, None) is None:
                return None
            name, args = self.symbols.spine(part.term)
            if name == "Membership.mem":
                return defined_membership(self, *args)
            return self.simplify.unfold(part.term)

        parts = necessary(claim, True, meaning)
        return [*islice((term for term, holds in parts if holds and mentions(term)), MAX_CONJUNCTS)]

    def _all(self, *parts: tuple[Term, bool]) -> Clause:
        return sum((self._clause(*part) for part in parts), Clause())

    def _any(self, *alternatives: Clause) -> Clause:
        flat: list[Clause] = []
        for clause in alternatives:
            only_choice = len(clause.choices) == 1 and not clause.atoms and not clause.hidden
            flat += clause.choices[0] if only_choice else [clause]
        informative = all(clause.atoms or clause.choices for clause in flat)
        return Clause(choices=[flat] if informative else [])

    def _clause(self, claim: Term, holds: bool) -> Clause:
        self._steps -= 1
        if claim == (FALSE if holds else TRUE):
            return Clause(choices=[[]])
        if self._steps < 0 or self._unknowns.isdisjoint(self.facts(claim).free):
            return Clause()
        if joined := junction(claim, holds):
            if joined.needs_all:
                return self._all(*joined.parts)
            return self._any(*(self._clause(*part) for part in joined.parts))
        if hidden := witness(claim, holds):
            return self._hiding(*hidden, holds)
        match claim:
            case Forall():
                return self._of_member(claim, True)
            case Let(binder, value, body) if next(islice(subterms(value), MAX_COPIED, None), None):
                named = self.variable(binder.name, binder.type)
                rest = self.replace(body, binder.name, Var(named.name))
                equation = apply("Eq", binder.type, Var(named.name), value)
                self._unknowns.add(named.name)
                return Clause(hidden=[named]) + self._all((equation, True), (rest, holds))
            case Let(binder, value, body):
                return self._clause(self.replace(body, binder.name, value), holds)
            case Match():
                arms = [self._arm(arm, claim.values, holds) for arm in claim.arms]
                return arms[0] if len(arms) == 1 else self._any(*arms)
        if holds and (kind := _KINDS.get(head(claim))) and (args := spine(claim)[1]):
            return Clause([Comparison(kind, PROP, args[-1], args[-1])])
        name, args = self.symbols.spine(claim)
        if name is None:
            unfolded = self.simplify.unfold(claim)
            return Clause() if unfolded is None else self._clause(unfolded, holds)
        if cases := self._by_cases(name, args, holds):
            return cases
        return self._atomic(claim, holds) + self._of_member(claim, holds)

    def _of_member(self, claim: Term, holds: bool) -> Clause:
        found = self._member and about_member(self, self._member, claim, holds)
        return self._clause(found, True) if found else Clause()

    def _by_cases(self, name: str, args: tuple[Term, ...], holds: bool) -> Clause | None:
        match name, args:
            case "Iff", (a, b):
                return self._any(
                    self._all((a, True), (b, holds)), self._all((a, False), (b, not holds))
                )
            case "ite", (sort, test, a, b) if sort == PROP:
                return self._any(
                    self._all((test, True), (a, holds)), self._all((test, False), (b, holds))
                )
        return None

    def _hiding(self, binder: Binder, body: Term, holds: bool) -> Clause:
        if binder.role != "data":
            return Clause()
        parts = None if _starts_with_membership(body, not holds) else self.pair(binder)
        if parts:
            first, second, pair = parts
            inner = Lam(second, self.replace(body, binder.name, pair))
            rest = apply("Exists", second.type, inner) if holds else Forall(second, inner.body)
            return self._hiding(first, rest, holds)
        hidden = self.variable(binder.name, binder.type)
        self._unknowns.add(hidden.name)
        renamed = self.replace(body, binder.name, Var(hidden.name))
        return Clause(hidden=[hidden]) + self._clause(renamed, holds)

    def _arm(self, arm: Arm, matched: Sequence[Term], holds: bool) -> Clause:
        """What follows if a `match` takes this arm. Only literal pairs are taken apart."""
        values: dict[str, Term] = {}

        def bind(pattern: Pattern, value: Term) -> None:
            match pattern, value:
                case Bind(name), _:
                    values[name] = value
                case Construct("Prod.mk", (p, q)), App(Const("Prod.mk"), (_, _, a, b)):
                    bind(p, a)
                    bind(q, b)

        for pattern, value in zip(arm.patterns, matched, strict=True):
            bind(pattern, value)
        unbound = {binder.name for binder in arm.binders} - values.keys()
        if unbound & self.facts(arm.body).free:
            return Clause()
        return self._clause(self.simplify(substitute(arm.body, values)), holds)

    def _atomic(self, claim: Term, holds: bool) -> Clause:
        match comparison(claim, holds):
            case Comparison(Relation.EQUAL, type, a, b):
                return self._equation(type, a, b)
            case Comparison(Relation.UNEQUAL, type, a, b):
                return Clause(_not_zero(type, a, b))
            case Comparison() as order:
                return Clause([order] if is_number(order.type) else _below_extended(order))
        name, args = spine(claim)
        match name, args:
            case "Membership.mem", (element, container, whole, item):
                meaning = defined_membership(self, element, container, whole, item)
                found = Clause() if meaning is None else self._clause(meaning, holds)
                is_open = isinstance(item, App) and self._unknowns & self.facts(item).free
                if holds and meaning is None and is_open and is_number(element):
                    # `2 * x + 1 ∈ s` is solved for each member of `s` in turn.
                    point = self.variable("point", element)
                    named = Comparison(Relation.MEMBER, container, Var(point.name), whole)
                    equal = Comparison(Relation.EQUAL, element, item, Var(point.name))
                    return Clause([named, equal], hidden=[point])
                exact = holds and (meaning is None or head(container) != "Set")
                return found + Clause(
                    [Comparison(Relation.MEMBER, container, item, whole)] if exact else []
                )
        return Clause(_consequences(str(name), args) if holds else [])

    def _equation(self, type: Term, a: Term, b: Term) -> Clause:
        found = Clause([Comparison(Relation.EQUAL, type, a, b)])
        for this, other in ((a, b), (b, a)):
            for consequence in implied(self.symbols, type, this, other):
                found += self._clause(self.simplify(consequence), True)
            match self.symbols.spine(this):
                case "abs", (kind, value) if traits_of(kind).signed and is_number(kind):
                    signed = (other, apply("Neg.neg", type, other))
                    found.choices.append(
                        [Clause([Comparison(Relation.EQUAL, type, value, s)]) for s in signed]
                    )
                case "Nat.lcm", parts:
                    found.atoms += [
                        Comparison(Relation.DIVIDES, NAT, part, other) for part in parts
                    ]
                case "Nat.gcd", parts:
                    found.atoms += [
                        Comparison(Relation.DIVIDES, NAT, other, part) for part in parts
                    ]
                case "Coe.coe", (App(Const("List"), (element,)), App(Const("Multiset")), items):
                    length = apply("List.length", element, items)
                    found.atoms += [
                        Comparison(
                            Relation.EQUAL, NAT, length, apply("Multiset.card", element, other)
                        )
                    ]
                case "Append.append" | "List.cons", _ if head(type) == "List":
                    found.atoms += [_factor(type, other, *p) for p in pieces(self.symbols, this)]
                case "Option.some", (element, value):
                    found.atoms += self._is_some(element, other, value)
        name, types = self.symbols.spine(type)
        if name != "Prod" or "Prod.mk" not in (head(a), head(b)):
            return found
        for field_type, projection in zip(types, ("Prod.fst", "Prod.snd"), strict=True):
            parts = (self.simplify(apply(projection, *types, side)) for side in (a, b))
            found += self._equation(field_type, *parts)
        return found

    def _is_some(self, element: Term, option: Term, value: Term) -> list[Comparison]:
        match self.symbols.spine(option):
            case "Option.some", (_, other):
                return [Comparison(Relation.EQUAL, element, value, other)]
            case "List.getElem?", (_, items, index):
                found = [
                    Comparison(Relation.LESS, NAT, index, apply("List.length", element, items))
                ]
            case _:
                found = []
        contents = apply("Option.toList", element, option)
        return [*found, Comparison(Relation.MEMBER, apply("List", element), value, contents)]


def _factor(type: Term, whole: Term, part: Term, starts: bool, ends: bool) -> Comparison:
    anchors = (embedded(flag, str(flag).lower()) for flag in (starts, ends))
    return Comparison(Relation.MEMBER, apply("List", type), part, python(factors, whole, *anchors))


def _below_extended(order: Comparison) -> list[Comparison]:
    """`(n : ℕ∞) < l` bounds `n`, unless `l` turns out to be `⊤`."""
    match spine(order.left):
        case "Coe.coe", (Const("Nat"), App(Const("WithTop"), (Const("Nat"),)), number):
            return [Comparison(order.relation, NAT, number, python(short_of_top, order.right))]
    return []


def _not_zero(type: Term, a: Term, b: Term) -> list[Comparison]:
    zero = Num(0, NAT)
    return (
        [Comparison(Relation.LESS, NAT, zero, b if a == zero else a)]
        if type == NAT and zero in (a, b)
        else []
    )


def _consequences(name: str, args: tuple[Term, ...]) -> list[Comparison]:
    match name, args:
        case "Dvd.dvd", (type, a, b) if traits_of(type).euclidean:
            return [Comparison(Relation.DIVIDES, type, a, b)]
        case "List.Perm" | "List.Sublist", (element, a, b):
            lengths = (apply("List.length", element, side) for side in (a, b))
            return [
                Comparison(
                    Relation.EQUAL if name == "List.Perm" else Relation.AT_MOST, NAT, *lengths
                )
            ]
        case _, (element, part, whole) if name in ANCHORS:
            return [_factor(apply("List", element), whole, part, *ANCHORS[name])]
        case _, (*_, walk) if name in _WALKS:
            return [Comparison(_WALKS[name], PROP, walk, walk)]
        case "List.Nodup", (element, items):
            return [Comparison(Relation.DISTINCT, apply("List", element), items, items)]
        case "HasSubset.Subset", (type, a, b):
            return [Comparison(Relation.SUBSET, type, a, b)]
        case ("Nat.Prime", (number,)) | ("Prime", (Const("Nat"), number)):
            return [Comparison(Relation.AT_MOST, NAT, Num(2, NAT), number)]
        case "Nat.ModEq" | "Int.ModEq", (modulus, a, b):
            type = NAT if name == "Nat.ModEq" else INT
            return [
                Comparison(
                    Relation.EQUAL, type, *(apply("Mod.mod", type, x, modulus) for x in (a, b))
                )
            ]
    return []


def _starts_with_membership(body: Term, universal: bool) -> bool:
    return head((first_guard(body, universal) or (body,))[0]) == "Membership.mem"
