"""Rules for sets, sums and graphs. Most rewrite a term into plainer ones.

`x ∈ s ∩ Set.Icc 1 n` becomes `x ∈ s ∧ 1 ≤ x ∧ x ≤ n`. A sum, a count or a clique is written out,
where its possible members are few.
"""

from __future__ import annotations

from functools import partial
from itertools import combinations
from math import comb
from typing import Any

from ...library.values import Value
from ...library.work import spend
from ...spec.terms import FALSE, NAT, TRUE, Binder, Forall, Lam, Num, Pi, Term, Var, apply
from ...spec.traverse import beta, fresh_name
from ..logic.comparisons import interval
from ..logic.connectives import conjunction, implies, negation
from .syntax import Expr, call, choice, equal, every, negated, some
from .translation import TERM_UNITS, Translation, rule
from .variables import MAX_POINTS, Table

MAX_CLIQUES = 20_000
"""Sets of vertices. More would take longer to write than a statement's budget."""


def _point(t: Translation, type: Term, *around: Term) -> tuple[Binder, Var]:
    name = fresh_name("x", {*t.types, *(name for term in around for name in t.free_in(term))})
    return Binder(name, type), Var(name)


def _inside(element: Term, kind: str, members: Term, item: Term) -> Term:
    return apply("Membership.mem", element, apply(kind, element), members, item)


@rule("Membership.mem")
def _member(
    t: Translation, element: Term, type: Term, whole: Term, item: Term
) -> Expr | Term | None:
    def within(part: Term) -> Term:
        return apply("Membership.mem", element, type, part, item)

    kind = t.spine(type)[0]
    if kind not in ("Set", "Finset", "List"):
        return None
    name, args = t.spine(whole)
    if ends := interval(name, args, item):
        return conjunction(ends)
    listed: Any = t.known(whole) if kind != "Set" and t.traits(element).integral else None
    if listed is not None and len(listed) <= MAX_POINTS:
        value = t.value(item, element)
        return some(equal(value, member) for member in sorted(listed))
    match name, args:
        case "Set.univ" | "Finset.univ", _:
            return TRUE
        case "EmptyCollection.emptyCollection" | "List.nil", _:
            return FALSE
        case "List.range", (end,):
            return apply("LT.lt", NAT, item, end)
        case "Singleton.singleton", (_, _, only):
            return apply("Eq", element, item, only)
        case "Insert.insert" | "List.cons", (*_, first, rest):
            return apply("Or", apply("Eq", element, item, first), within(rest))
        case "Union.union" | "Inter.inter", (_, a, b):
            return apply("Or" if name == "Union.union" else "And", within(a), within(b))
        case "SDiff.sdiff", (_, a, b) if kind != "List":  # `[1, 1] \ [1]` is `[1]`
            return apply("And", within(a), negation(within(b)))
        case "Compl.compl", (_, a):
            return negation(within(a))
        case "setOf", (_, test):
            return beta(test, [item])
        case "Finset.filter", (_, test, a):
            return apply("And", within(a), beta(test, [item]))
        case "Coe.coe", (source, _, a) if source == apply("Finset", element):
            return _inside(element, "Finset", a, item)
        case "SimpleGraph.neighborFinset" | "SimpleGraph.neighborSet", (_, graph, vertex):
            return apply("SimpleGraph.Adj", element, graph, vertex, item)
        case _:
            unfolded = t.unfolder.step(whole)
            return t.cell(whole, [item]) if unfolded is None else within(unfolded)


@rule("HasSubset.Subset")
def _subset(t: Translation, type: Term, small: Term, large: Term) -> Term | None:
    kind, args = t.spine(type)
    if kind not in ("Set", "Finset"):
        return None
    binder, x = _point(t, args[0], type, small, large)
    return Forall(binder, implies(*(_inside(args[0], kind, s, x) for s in (small, large))))


def _nonempty(kind: str, t: Translation, element: Term, members: Term) -> Term:
    binder, x = _point(t, element, element, members)
    return apply("Exists", element, Lam(binder, _inside(element, kind, members, x)))


rule("Set.Nonempty")(partial(_nonempty, "Set"))
rule("Finset.Nonempty")(partial(_nonempty, "Finset"))


def _possible(t: Translation, element: Term, members: Term) -> list[Value] | None:
    """A few integers among which are all the members of a finite set."""
    name, args = t.spine(members)
    known = t.known(members) if t.traits(element).integral else None
    if isinstance(known, frozenset):
        return sorted(known) if len(known) <= MAX_POINTS else None  # pyright: ignore
    return _possible(t, element, args[2]) if name == "Finset.filter" else t.points(element)


def _folded(
    operator: str, unit: int, t: Translation, element: Term, type: Term, members: Term, term: Term
) -> Expr | None:
    points = _possible(t, element, members)
    if points is None or not (t.is_number(type) and t.traits(type).faithful):
        return None
    binder, x = _point(t, element, members, term)
    inside = _inside(element, "Finset", members, x)
    part = apply("ite", type, inside, beta(term, [x]), neutral := Num(unit, type))
    return call(operator, t.value(neutral, type), *t.each(binder, points, part, type))


rule("Finset.sum")(partial(_folded, "+", 0))
rule("Finset.prod")(partial(_folded, "*", 1))


@rule("Finset.card")
def _count(t: Translation, element: Term, members: Term) -> Expr | None:
    return _folded("+", 0, t, element, NAT, members, Lam(Binder("_", element), Num(1, NAT)))


@rule("SimpleGraph.Adj")
def _adjacent(t: Translation, vertices: Term, graph: Term, u: Term, v: Term) -> Expr | Term:
    name, args = t.spine(graph)
    if name == "Compl.compl":
        joined = apply("SimpleGraph.Adj", vertices, args[1], u, v)
        return apply("And", apply("Ne", vertices, u, v), negation(joined))
    table = t.symbols.get(graph.name) if isinstance(graph, Var) else None
    a, b = t.value(u, vertices), t.value(v, vertices)
    if (same := equal(a, b)) is True or (isinstance(table, Table) and not table.cells):
        return False
    if not isinstance(table, Table):
        ways = (apply("SimpleGraph.Adj", vertices, graph, *ends) for ends in ((u, v), (v, u)))
        return every([negated(same), *(t.unknown(way, apply("Bool")) for way in ways)])
    if same is False:
        return t.look_up(table, sorted([a, b]))  # pyright: ignore
    if t.sort(vertices) != "Int":
        return choice(same, False, *table.cells.values())
    return every([negated(same), t.look_up(table, [call("minInt", a, b), call("maxInt", a, b)])])


@rule("SimpleGraph.degree")
def _degree(t: Translation, vertices: Term, graph: Term, vertex: Term) -> Expr | Term | None:
    return _count(t, vertices, apply("SimpleGraph.neighborFinset", vertices, graph, vertex))


@rule("SimpleGraph.CliqueFree")
def _clique_free(t: Translation, vertices: Term, graph: Term, size: Term) -> Expr | None:
    points, wanted = t.points(vertices), t.known(size)
    if points is None or wanted is None or comb(len(points), wanted) > MAX_CLIQUES:
        return None
    first, u = _point(t, vertices, graph)
    second, v = _point(t, vertices, graph, u)
    apart: dict[tuple[Value, Value], Expr] = {}
    for a, b in combinations(points, 2):
        with t.binding(first, a), t.binding(second, b):
            apart[a, b] = negated(t.holds(apply("SimpleGraph.Adj", vertices, graph, u, v)))
    spend(comb(len(points), wanted) * TERM_UNITS)
    groups = combinations(points, wanted)
    return every(some(apart[pair] for pair in combinations(group, 2)) for group in groups)


@rule("SimpleGraph.Colorable")
def _colourable(t: Translation, vertices: Term, graph: Term, size: Term) -> Term:
    colours = apply("Fin", size)
    colouring, c = _point(t, Pi(Binder("_", vertices), colours), vertices, graph, size)
    first, u = _point(t, vertices, vertices, graph, size, c)
    second, v = _point(t, vertices, vertices, graph, size, c, u)
    joined = apply("SimpleGraph.Adj", vertices, graph, u, v)
    proper = implies(joined, apply("Ne", colours, apply(c, u), apply(c, v)))
    return apply("Exists", colouring.type, Lam(colouring, Forall(first, Forall(second, proper))))
