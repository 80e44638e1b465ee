"""What an equation between sets or polynomials says of the unknowns inside it.

`A = {0, 1}.image (fun s => a * s + b)` puts `b` and `a + b` in `A`. `P = (X - C r) * Q` makes `r` a
root of `P`, and `s ∪ t = A` puts `s` inside `A`. Each leaves the unknowns finitely many values.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....library.traits import traits_of
from ....spec.terms import NAT, App, Const, Forall, Lam, Num, Term, apply, head
from ....spec.traverse import beta, free_variables
from ...logic import polynomials as poly
from ...logic.comparisons import interval
from ...logic.connectives import conjunction, conjuncts
from ...logic.guards import value as value_given
from ...logic.symbols import Symbols, python
from ..regions.polynomials import where_equal

MAX_WRITTEN = 8
"""So many members of a set that is written out pin down more unknowns than a statement has."""


def implied(symbols: Symbols, type: Term, this: Term, other: Term) -> Iterator[Term]:
    """Consequences of `this = other`, by the form of `this`."""
    kind, parameters = symbols.spine(type)
    if kind == "Polynomial":
        yield from _roots(symbols, parameters[0], this, other)
    yield from _first_terms(symbols, type, this, other)
    match symbols.spine(this):
        case "Union.union", (_, *parts) if symbols.traits(type).collection:
            yield from (apply("HasSubset.Subset", type, part, other) for part in parts)
        case "Finset.image" | "Set.image", (_, element, function, whole):
            for item in _written(symbols, whole)[:MAX_WRITTEN]:
                yield apply(
                    "Membership.mem", element, type, other, _tidied(element, beta(function, [item]))
                )
        case "Insert.insert" | "Singleton.singleton", (element, *_) if traits_of(type).collection:
            for item in _written(symbols, this)[:MAX_WRITTEN]:
                yield apply("Membership.mem", element, type, other, item)
        case "Polynomial.eval", (ring, point, polynomial) if traits_of(ring).signed:
            points = python(where_equal, ring, polynomial, other)
            yield apply("Membership.mem", ring, apply("List", ring), points, point)


def _first_terms(symbols: Symbols, type: Term, this: Term, other: Term) -> Iterator[Term]:
    """`{a + n * d | n < k} = s` puts `a` in `s` if `0 < k`, and `a + d` if `1 < k`."""
    for index in (Num(0, NAT), Num(1, NAT)):
        if (found := _term_at(symbols, this, index)) is None:
            return
        guards, item = found
        (element,) = symbols.spine(type)[1]
        sets = apply("Set", element)
        whole = other if type == sets else apply("Coe.coe", type, sets, other)
        if guards:
            whole = apply("ite", sets, conjunction(guards), whole, apply("Set.univ", element))
        yield apply("Membership.mem", element, sets, whole, _tidied(element, item))


def _term_at(symbols: Symbols, whole: Term, index: Term) -> tuple[list[Term], Term] | None:
    """For a set of the terms of a sequence: conditions under which one is in it, and that term."""
    match symbols.spine(whole):
        case "Finset.image" | "Set.image", (Const("Nat"), _, function, indices):
            guards = interval(*symbols.spine(indices), index)
            is_written = bool(_written(symbols, indices))
            return None if guards is None or is_written else (guards, beta(function, [index]))
        case "setOf", (_, Lam(member, App(Const("Exists"), (Const("Nat"), said)))):
            *guards, last = conjuncts(beta(said, [index]))
            item = value_given(member.name, last)
            if item and all(member.name not in free_variables(guard) for guard in guards):
                return guards, item
    return None


def _tidied(type: Term, term: Term) -> Term:
    """`a * 0 + b` as `b`, in which only one unknown is left."""
    found = poly.difference(type, term, Num(0, type)) if poly.is_ring(type) else None
    return term if found is None else poly.to_term(found, type)


def _written(symbols: Symbols, whole: Term) -> list[Term]:
    """Members that a set has by the way it is written."""
    match symbols.spine(whole):
        case "Insert.insert", (_, _, item, rest):
            return [item, *_written(symbols, rest)]
        case "Singleton.singleton", (_, _, item):
            return [item]
        case "Finset.range", (Num(int(end)),):
            return [Num(item, NAT) for item in range(min(end, MAX_WRITTEN))]
    return []


def _roots(symbols: Symbols, ring: Term, product: Term, whole: Term) -> Iterator[Term]:
    match symbols.spine(product):
        case "Mul.mul", (_, *factors):
            for factor in factors:
                yield from _roots(symbols, ring, factor, whole)
        case "HPow.hPow", (_, Const("Nat"), factor, Num(exponent)) if exponent > 0:
            yield from _roots(symbols, ring, factor, whole)
        case "Finset.prod", (_, _, over, Lam(index, factor)) if head(over) == "Finset.univ":
            if index.name not in free_variables(whole):
                yield from (Forall(index, each) for each in _roots(symbols, ring, factor, whole))
        case "Sub.sub" | "Add.add" as name, (_, variable, App(Const("Polynomial.C"), (_, value))):
            if head(variable) == "Polynomial.X" and traits_of(ring).signed:
                root = value if name == "Sub.sub" else apply("Neg.neg", ring, value)
                yield apply("Eq", ring, apply("Polynomial.eval", ring, root, whole), Num(0, ring))
