"""From a claim's conditions to a nest of loops with as few levels as can be.

For `a ^ 2 + b ^ 2 = c ^ 2` the outer loop is over `a`. The claim cannot tell `a` from `b`, so `b`
runs only up to `a`. Then `c` is a square root, and needs no loop.

In `a ^ 4 + b ^ 4 = c ^ 4 + d ^ 4` the sums meet in the middle: the pairs `(c, d)` go into a table,
in which each `(a, b)` is looked up.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ....library.traits import is_finite, traits_of
from ....spec.terms import FALSE, INT, NAT, Binder, Lam, Term, Var, apply, head, spine
from ....spec.traverse import constants, free_variables
from ...logic import polynomials as poly
from ...logic.comparisons import Relation, comparison, interval
from ...logic.connectives import conjunction, has_quantifier, necessary, uses_proof
from ...logic.equations import consequences
from ...logic.guards import Guards
from ...logic.monotonicity import Monotonicity
from ...logic.symmetry import ignores_labels, interchangeable
from ...logic.unfolding import Unfolder
from ..code.ir import NotLowered
from ..loops import LOOPS
from .levels import Joined, Level, Listed, Masked, Origins, Ranged, Searched, Solved

NEAR_ORIGIN = 1_000
"""A variable below one that starts further out has too many values to take them all at once."""
MAX_JOINED = 3
"""A table of more variables would fill the arena before they had reached 50."""


@dataclass
class Layout:
    variables: Sequence[Binder]
    origins: Origins
    tests: list[Term]
    """The conditions that have no variables."""
    levels: list[Level]
    conclusion: Term
    """`False` if its denial is among the conditions. Then only failing cases are ever met."""

    @property
    def depth(self) -> int:
        """The power of the size with which the work grows."""
        return _depth(self.levels)

    @property
    def sizes_sets(self) -> bool:
        """Whether the size bounds the members of some set, rather than only integers."""
        return any(isinstance(level.source, Masked) for level in self.levels)

    def after(self, size: int) -> int:
        """The end of the shell after a size. Each takes about as long as all before it.

        With a table, each shell goes over the earlier ones again, so there are fewer of them.
        """
        has_table = any(isinstance(level.source, Joined) for level in self.levels)
        share = self.depth - 1 if has_table else self.depth + 1
        return size + (1 if self._doubles else max(1, size // share))

    @property
    def _doubles(self) -> bool:
        """Whether one more in size may multiply the work, as it does for subsets and graphs."""
        sources = (level.source for level in self.levels)
        listed = (s for s in sources if isinstance(s, Listed | Masked))
        return any(not traits_of(source.variable.type).number for source in listed)


def _depth(levels: Sequence[Level]) -> int:
    tables = [_depth(level.source.levels) for level in levels if isinstance(level.source, Joined)]
    return max([sum(isinstance(level.source, Ranged | Masked) for level in levels), *tables])


def lay_out(
    variables: Sequence[Binder],
    conditions: Sequence[Term],
    conclusion: Term,
    origins: Origins,
    unfolder: Unfolder,
    *,
    counts: bool,
) -> Layout:
    """The shallowest nest. Raises `NotLowered` for a variable that no loop can give values.

    Unless it `counts` the cases that hold, it may solve for those that fail.
    """
    given = [part for condition in conditions for part in _parts(condition, True, unfolder)]
    denied = _parts(conclusion, False, unfolder)
    orders = _orders(variables, [*given, conclusion], origins)
    terms = [*(variable.type for variable in variables), *conditions, conclusion]
    graph = next((v for v in variables if head(v.type) == "SimpleGraph"), None)
    if graph and not ignores_labels(spine(graph.type)[1][0], terms, unfolder):
        graph = None
    ways = [(given, conclusion)]
    if not counts and any(_equations(denied)):
        ways.append((given + denied, FALSE))
    layouts = [
        _Planner(variables, [*orders, *facts], origins, graph).layout(last, joins)
        for facts, last in ways
        for joins in {False, any(len(_names(each)) > 3 for each in _equations(facts))}
    ]
    return min(layouts, key=lambda layout: layout.depth)


def _parts(term: Term, holds: bool, unfolder: Unfolder) -> list[Term]:
    """Conditions that together say that the term holds, or fails."""
    found: list[Term] = []
    for part in necessary(term, holds, lambda part: unfolder.call(part.term)):
        name, args = spine(part.term)
        if compared := comparison(*part):
            found.append(compared.term())
        elif (
            part.holds and name == "Membership.mem" and (ends := interval(*spine(args[2]), args[3]))
        ):
            found += ends
        else:
            found.append(part.proposition())
    return found


def _orders(variables: Sequence[Binder], facts: Sequence[Term], origins: Origins) -> list[Term]:
    """Takes the variables that the claim cannot tell apart in falling order."""
    typing = {name for variable in variables for name in free_variables(variable.type)}
    numbers = [v for v in variables if v.name in origins and v.name not in typing]
    # The conclusion is wrapped, so that it cannot change places with a hypothesis.
    groups = interchangeable(numbers, [*facts[:-1], apply("id", facts[-1])])
    return [
        apply("LE.le", x.type, Var(y.name), Var(x.name))
        for group in groups
        if len({origins[variable.name] for variable in group}) == 1
        for x, y in zip(group, group[1:], strict=False)
    ]


class _Planner:
    def __init__(
        self,
        variables: Sequence[Binder],
        conditions: Sequence[Term],
        origins: Origins,
        graph: Binder | None,
    ) -> None:
        self._variables, self._origins, self._graph = variables, origins, graph
        self._waiting = list(variables)
        self._pending = list(conditions)
        self._known: set[str] = set()
        self._small: set[str] = set()
        """The variables whose values stay about as small as the size."""
        integers = [variable for variable in variables if variable.name in origins]
        self._equations = [*_equations([*conditions, *consequences(integers, conditions)])]

    def layout(self, conclusion: Term, joins: bool) -> Layout:
        tests = self._ready()
        join = self._join() if joins else None
        held = [v for level in join.levels for v in level.variables] if join else []
        levels: list[Level] = []
        while self._waiting:
            if join and free_variables(join.probe) <= self._known:
                level, join, held = Level(join), None, []
            else:
                level = Level(self._next([v for v in self._waiting if v not in held]))
            self._known |= {variable.name for variable in level.variables}
            self._waiting = [v for v in self._waiting if v.name not in self._known]
            level.tests = self._ready()
            levels.append(level)
        return Layout(self._variables, self._origins, tests, levels, conclusion)

    def _ready(self) -> list[Term]:
        """Takes the conditions that can be tested now, those without a loop first."""
        ready: list[Term] = []
        for index, term in enumerate(self._pending):
            in_turn = len(ready) == index or not uses_proof(term)
            ready += [term] * (in_turn and free_variables(term) <= self._known)
        self._pending = [term for term in self._pending if term not in ready]
        return ready if any(map(uses_proof, ready)) else sorted(ready, key=_is_costly)

    def _next(self, free: Sequence[Binder]) -> Ranged | Solved | Searched | Listed | Masked:
        ready = [variable for variable in free if free_variables(variable.type) <= self._known]
        for variable in ready:
            if variable.name in self._origins and (found := self._pinned(variable)):
                return found
        if not ready:
            raise NotLowered("a variable whose type depends on a table")
        # One in which an equation is linear waits for the others, so that it can be solved for.
        solvable = self._solvable_later(ready)
        variable = next(v for v in ready if v is not solvable)
        return self._ranged(variable) if variable.name in self._origins else self._listed(variable)

    def _solvable_later(self, ready: Sequence[Binder]) -> Binder | None:
        """The first variable, if it is the only one that some equation can be solved for."""
        for equation in self._equations:
            open_ = [v for v in ready if v.name in _names(equation)]
            linear = [v for v in open_ if len(_by_powers(equation, v) or ()) == 2]
            if len(open_) > 1 and linear == [ready[0]]:
                return ready[0]
        return None

    def _pinned(self, variable: Binder) -> Solved | Searched | Listed | None:
        """A way to find the variable's few values from the known ones."""
        found: list[Solved | Searched] = []
        for equation in self._equations:
            powers = _by_powers(equation, variable)
            if not powers or _names(equation) - self._known != {variable.name}:
                continue
            is_sure = poly.as_constant(powers[-1]) is not None
            if len(powers) == 2 or (len(powers) == 3 and is_sure):
                origin = None if is_sure else self._origins[variable.name]
                found.append(Solved(variable, [*map(poly.to_term, powers)], origin))
            elif variable.type == NAT and self._rises(variable):
                found.append(Searched(variable, self._guards(variable)))
        if found:
            return min(
                found, key=lambda way: len(way.coefficients) if isinstance(way, Solved) else 4
            )
        guards = Guards.of(variable.name, conjunction(self._pending))
        if any(
            traits_of(kind).iterable and free_variables(whole) <= self._known
            for kind, whole, _ in guards.containers()
        ):
            return Listed(variable, self._guards(variable))
        return None

    def _rises(self, variable: Binder) -> bool:
        guards, trend = self._read(variable), Monotonicity([variable.name])
        return any(
            guards.is_known(other)
            and free_variables(this) - self._known == {variable.name}
            and trend.never_falls(this)
            and trend.is_driven_by(this, variable.name)
            for found in guards.comparisons
            if (found.relation, found.type) == (Relation.EQUAL, NAT)
            for this, other in found.both_ways()
        )

    def _ranged(self, variable: Binder) -> Ranged:
        guards, origin = self._read(variable), self._origins[variable.name]
        small = {Var(name) for name in self._small}
        is_below = variable.type == NAT and any(end.term in small for end in guards.ends(True))
        if abs(origin) <= NEAR_ORIGIN:
            self._small.add(variable.name)
        divisors = (args[1:] for name, args in map(spine, guards.terms) if name == "Dvd.dvd")
        step = next(
            (d for d, n in divisors if n == Var(variable.name) and guards.is_known(d)), None
        )
        return Ranged(variable, self._guards(variable), None if is_below else origin, step)

    def _listed(self, variable: Binder) -> Listed | Masked:
        guards, own = self._read(variable), Var(variable.name)
        source = Listed(variable, self._guards(variable), by_shape=variable is self._graph)
        name, args = spine(variable.type)
        if name == "Finset":
            card = apply("Finset.card", *args, own)
            for found in guards.comparisons:
                for this, other in found.both_ways():
                    if found.relation is Relation.EQUAL and this == card and guards.is_known(other):
                        source.card = other
            for relation, sides in map(spine, guards.terms):
                if relation == "HasSubset.Subset" and sides[1] == own and guards.is_known(sides[2]):
                    return replace(source, subset_of=sides[2])
            if args == (NAT,):
                return Masked(variable)
        if not (is_finite(variable.type) or traits_of(variable.type).modular):
            raise NotLowered(f"the values of `{variable.name}`")
        return source

    def _guards(self, variable: Binder) -> Term:
        body = conjunction([term for term in self._pending if not uses_proof(term)])
        for later in reversed(self._variables):
            if later.name not in self._known and later is not variable:
                body = apply("Exists", later.type, Lam(later, body))
        return body

    def _read(self, variable: Binder) -> Guards:
        return Guards.of(variable.name, self._guards(variable))

    def _join(self) -> Joined | None:
        """A table of the last variables of an equation, if no product mixes them with the rest."""
        for equation in self._equations:
            inside = [v for v in self._variables if v.name in _names(equation)]
            if not all(variable.name in self._origins for variable in inside):
                continue
            for count in range(min(len(inside) // 2, MAX_JOINED), 1, -1):
                names = {variable.name for variable in inside[-count:]}
                own = {m: c for m, c in equation.items() if _names({m: c}) & names}
                if _names(own) == names:
                    local = [term for term in self._pending if free_variables(term) <= names]
                    local = [term for term in local if not uses_proof(term)]
                    table = _Planner(inside[-count:], local, self._origins, None)
                    rest = poly.add(own, equation, -1)
                    levels = table.layout(FALSE, joins=False).levels
                    return Joined(levels, poly.to_term(own), poly.to_term(rest))
        return None


def _equations(conditions: Sequence[Term]) -> Iterator[poly.Polynomial]:
    """The equations between integers, each as a polynomial that is 0."""
    for found in filter(None, map(comparison, conditions)):
        if found.relation is Relation.EQUAL and found.type in (NAT, INT):
            polynomial = poly.difference(found.type, found.left, found.right)
            if polynomial and not uses_proof(found.term()):
                yield polynomial


def _names(polynomial: poly.Polynomial) -> set[str]:
    return {name for atom in poly.atoms(polynomial) for name in free_variables(atom.term)}


def _by_powers(polynomial: poly.Polynomial, variable: Binder) -> list[poly.Polynomial] | None:
    """None unless the variable is there, and is inside no other atom."""
    own = poly.variable(variable)
    holders = {a for a in poly.atoms(polynomial) if variable.name in free_variables(a.term)}
    return poly.by_powers(polynomial, own.__eq__) if holders == {own} else None


def _is_costly(term: Term) -> bool:
    return has_quantifier(term) or not LOOPS.isdisjoint(constants(term))
