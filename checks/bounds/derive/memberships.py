"""What it means to belong to a set that is built in a known way.

`x ∈ (Finset.range n).filter p` means `x < n ∧ p x`. The other way round, `∀ a ∈ l, 0 < a` says
`0 < m` of an unknown `m` that stands for any one member of `l`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ....library.traits import traits_of
from ....spec.terms import (
    FALSE,
    TRUE,
    App,
    Binder,
    Const,
    Forall,
    Lam,
    Pi,
    Term,
    Var,
    apply,
    head,
)
from ....spec.traverse import map_children, subterms
from ...logic.comparisons import comparison, interval
from ...logic.connectives import conjunction, implies
from ...logic.monotonicity import is_never_negative
from ...logic.polynomials import is_ring

if TYPE_CHECKING:
    from .conditions import Reader


def defined_membership(
    reader: Reader, element: Term, container: Term, whole: Term, item: Term
) -> Term | None:
    """A proposition that is equivalent to `item ∈ whole`, or None."""
    kind = reader.symbols.traits(container).collection
    if kind is None or kind.repeats:
        return None

    def within(part: Term) -> Term:
        return reader.simplify(apply("Membership.mem", element, container, part, item))

    def value_of(function: Term, source: Term, domain: Term | None) -> Term:
        point = reader.variable("point", source)
        claim = apply("Eq", element, item, apply(function, Var(point.name)))
        if domain is not None:
            kind = apply(str(head(container)), source)
            claim = apply(
                "And", apply("Membership.mem", source, kind, domain, Var(point.name)), claim
            )
        return reader.simplify(apply("Exists", source, Lam(point, claim)))

    name, args = reader.symbols.spine(whole)
    if comparisons := interval(name, args, item):
        return conjunction(comparisons)
    match name, args:
        case None, _ if head(container) == "Set" and (value := reader.simplify.unfold(whole)):
            return reader.simplify(apply(value, item)) if isinstance(value, Lam) else within(value)
        case "Union.union" | "Inter.inter", (_, a, b):
            return apply("Or" if name == "Union.union" else "And", within(a), within(b))
        case "SDiff.sdiff", (_, a, b):
            return apply("And", within(a), apply("Not", within(b)))
        case "Compl.compl", (_, a):
            return apply("Not", within(a))
        case "EmptyCollection.emptyCollection", _:
            return FALSE
        case "Set.powerset", (_, a):
            return apply("HasSubset.Subset", element, item, a)
        case "Set.univ", _:
            return TRUE
        case "Finset.filter", (_, test, a):
            return apply("And", within(a), reader.simplify(apply(test, item)))
        case "Coe.coe", (App(Const("Finset")) as source, _, a):
            return apply("Membership.mem", element, source, a, item)
        case "Set.image", (source, _, function, domain):
            return value_of(function, source, domain)
        case "Set.range", (_, source, function):
            return value_of(function, source, None)
    return None


class Member(NamedTuple):
    """An unknown that stands for any one member of a container, or any one value of a function."""

    container: Var
    binder: Binder
    arity: int = 1
    """How many arguments a function takes to give one such value."""


def about_member(reader: Reader, member: Member, claim: Term, holds: bool) -> Term | None:
    """What follows for the one member if a claim about all the members holds, or fails."""
    container, item = member.container, Var(member.binder.name)

    def inside(type: Term, whole: Term) -> Term:
        return reader.simplify(apply("Membership.mem", member.binder.type, type, whole, item))

    def includes(part: Term) -> bool:
        match reader.symbols.spine(part):
            case "Union.union" | "Append.append", (_, a, b):
                return includes(a) or includes(b)
            case ("Coe.coe", (App(Const("Finset")), App(Const("Set")), a)) | (
                "List.toFinset",
                (_, a),
            ):
                return includes(a)
            case "Coe.coe", (App(Const("List")), App(Const("Multiset")), a):
                return includes(a)
        return part == container

    if not holds:
        name, args = reader.symbols.spine(claim)
        is_absent = name == "Membership.mem" and args[2] == container
        return apply("Ne", args[0], item, args[3]) if is_absent else None
    if isinstance(claim, Forall):
        return _instance(reader, member, claim)
    if each := _of_each_summand(reader, claim):
        return _instance(reader, member, each)
    match reader.symbols.spine(claim):
        case "HasSubset.Subset" | "HasSSubset.SSubset" | "Eq", (type, part, whole) if includes(
            part
        ):
            return inside(type, whole) if reader.symbols.traits(type).collection else None
        case ("List.Forall", (_, test, whole)) | ("List.all", (_, whole, test)) if (
            whole == container
        ):
            return reader.simplify(apply(test, item))
        case "List.Perm" | "List.Sublist" | "List.Subperm", (element, part, whole) if (
            part == container
        ):
            return inside(apply("List", element), whole)
    return None


def _of_each_summand(reader: Reader, claim: Term) -> Forall | None:
    """`∑ i, x i ^ 2 = n` gives `∀ i, x i ^ 2 ≤ n`, as no summand is negative."""
    found = comparison(claim)
    if found is None or not (is_ring(kind := found.type) and traits_of(kind).ordered):
        return None
    for total, limit in found.ordered_pairs():
        match reader.symbols.spine(total):
            case "Finset.sum", (source, _, over, Lam(index, part)) if is_never_negative(part, kind):
                point = reader.variable(index.name, source)
                at = Var(point.name)
                each = apply("LE.le", kind, reader.replace(part, index.name, at), limit)
                inside = apply("Membership.mem", source, apply("Finset", source), over, at)
                return Forall(point, each if head(over) == "Finset.univ" else implies(inside, each))
    return None


def _instance(reader: Reader, member: Member, claim: Forall) -> Term | None:
    point, item = Var(claim.binder.name), Var(member.binder.name)
    if isinstance(guarded := claim.body, Forall) and guarded.binder.role == "proof":
        match reader.symbols.spine(guarded.binder.type):
            case "Membership.mem", (_, _, whole, value) if (whole, value) == (
                member.container,
                point,
            ):
                return reader.replace(guarded.body, point.name, item)
    indices: list[Binder] = []
    body: Term = claim
    for _ in range(member.arity):
        if not isinstance(body, Forall) or body.binder.role != "data":
            return None
        indices.append(reader.variable(body.binder.name, body.binder.type))
        body = reader.replace(body.body, body.binder.name, Var(indices[-1].name))
    place = tuple(Var(index.name) for index in indices)

    def is_value(term: Term) -> bool:
        match reader.symbols.spine(term):
            case "Coe.coe", (App(Const("Matrix")), Pi(), matrix, *args):
                return (matrix, *args) == (member.container, *place)
        return term == App(member.container, place)

    if not any(map(is_value, subterms(body))):
        return None

    def replaced(term: Term) -> Term:
        return item if is_value(term) else map_children(term, replaced)

    body = replaced(body)
    for index in reversed(indices):
        body = apply("Exists", index.type, Lam(index, body))
    return body
