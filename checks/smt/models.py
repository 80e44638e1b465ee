"""Values that the solver proposes. They are candidates: the caller evaluates the claim at them.

For `(G : SimpleGraph (Fin 5))` with `G.CliqueFree 3` and `Gᶜ.CliqueFree 3`, the solver gets a truth
value for each of the ten pairs, and its answer is read back as the five-cycle.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ...library.combinatorics.graph_type import Graph
from ...library.core.types import DependentFunctionType, FunctionType
from ...library.sets.equivs import Bijection
from ...library.sets.set_values import LeanSet
from ...library.values import Fn, Value
from ...spec.terms import Binder, head
from ..logic.connectives import Signed
from ..logic.unfolding import Unfolder
from ..replay import Interpreter
from .algebraic import Root, in_one_field
from .proving import assume, opened
from .solver import solve
from .syntax import Expr, Tree, equal, every, negated, some
from .translation import Translation
from .variables import Table


class Question:
    """Are there values of the variables that make all of the facts so?"""

    def __init__(
        self, variables: Sequence[Binder], facts: Sequence[Signed], unfolder: Unfolder
    ) -> None:
        self._variables = variables
        self._t = t = Translation(unfolder)
        for part in opened(t, variables, facts):
            assume(t, part)
        if t.quantifies_tables and [head(variable.type) for variable in variables] == [
            "SimpleGraph"
        ]:
            t.require(_is_sorted(t.symbols.get(variables[0].name)))

    @property
    def is_exact(self) -> bool:
        """Whether the solver is told all that the facts say."""
        return self._t.exact

    def values(self, units: int) -> list[Value] | None:
        """In the order of the variables. None if the solver finds none that can be read."""
        t = self._t
        symbols = [t.symbols.get(variable.name) for variable in self._variables]
        if None in symbols or "(assert false)" in t.commands:
            return None
        names = [
            str(n) for s in symbols for n in (s.cells.values() if isinstance(s, Table) else [s])
        ]
        answer = solve(t.commands, units, names, t.quantifies_tables)
        found = _numbers(answer.values) if answer.verdict == "sat" else None
        if found is None:
            return None
        interpreter, values = Interpreter(t.unfolder.spec), dict[str, Value]()
        for variable, symbol in zip(self._variables, symbols, strict=True):
            type = interpreter.type(variable.type, values)
            if isinstance(symbol, Table):
                cells = {point: found[str(name)] for point, name in symbol.cells.items()}
                kind, numbers, value = symbol.result, cells.values(), _tabulated(type, cells, ())
            else:
                value = found[str(symbol)]
                kind, numbers = variable.type, [value]
            is_rational = t.traits(t.plain(kind)).rational
            if is_rational and not all(isinstance(each, int | Fraction) for each in numbers):
                return None
            values[variable.name] = value
        return list(values.values())


def _is_sorted(graph: Expr | Table | None) -> Expr:
    """That the rows of the adjacency matrix descend. Every graph has such a numbering.

    Under a quantifier the solver would otherwise learn each lesson anew for each renumbering.
    """
    if not isinstance(graph, Table):
        return True
    vertices = sorted({vertex for pair in graph.cells for vertex in pair})
    rows: list[Expr] = []
    for pair in pairwise(vertices):
        rest: Expr = True
        for other in (vertex for vertex in reversed(vertices) if vertex not in pair):
            a, b = (graph.cells[min(vertex, other), max(vertex, other)] for vertex in pair)
            rest = some([every([a, negated(b)]), every([equal(a, b), rest])])
        rows.append(rest)
    return every(rows)


def _numbers(answers: Mapping[str, Tree]) -> dict[str, Value] | None:
    try:
        read = {name: _number(tree) for name, tree in answers.items()}
    except ValueError:  # a value of one of the solver's own sorts
        return None
    exact = in_one_field([value for value in read.values() if isinstance(value, Root)])
    if exact is None:
        return None
    return {
        name: exact[value] if isinstance(value, Root) else value for name, value in read.items()
    }


def _number(tree: Tree) -> Value:
    match tree:
        case "true" | "false":
            return tree == "true"
        case str():
            return Fraction(tree) if "." in tree else int(tree)
        case ["-", inner]:
            return -_number(inner)
        case ["/", top, bottom]:
            return Fraction(_number(top), _number(bottom))
        case ["root-obj", polynomial, str(place)]:
            found = _monomials(polynomial)
            return Root(tuple(found.get(n, 0) for n in range(max(found) + 1)), int(place) - 1)
        case _:
            raise ValueError(tree)


def _monomials(tree: Tree) -> dict[int, int]:
    """The coefficients, by degree, of a polynomial in `x` that is written out."""
    match tree:
        case ["+", *parts]:
            return {degree: c for part in parts for degree, c in _monomials(part).items()}
        case ["*", factor, power]:
            return dict.fromkeys(_monomials(power), int(_number(factor)))
        case ["^", "x", degree]:
            return {_number(degree): 1}
        case _:
            return {1: 1} if tree == "x" else {0: _number(tree)}


def _tabulated(type: Any, cells: Mapping[tuple[Value, ...], Value], at: tuple[Value, ...]) -> Value:
    """The function, set, graph or matrix that a table stands for, or else the injection."""
    if at in cells:
        return cells[at]
    if isinstance(type, DependentFunctionType):
        points = type.domain.values
        return Fn.of_table(
            type.domain, (_tabulated(type.codomain_at(x), cells, (*at, x)) for x in points)
        )
    chosen = [point for point, value in cells.items() if value]
    match type.head:
        case "Finset":
            return frozenset(member for (member,) in chosen)
        case "Set":
            return LeanSet.of(type.args[0], (member for (member,) in chosen))
        case "SimpleGraph":
            return Graph.of_edges(type.args[0], map(frozenset, chosen))
        case "Matrix":
            rows, columns, entry = type.args
            return _tabulated(FunctionType(rows, FunctionType(columns, entry)), cells, at)
        case _:
            return Bijection.of_table(type.args[0], cells.values())
