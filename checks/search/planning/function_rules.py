"""What the hypotheses say about a function variable, point by point.

`∀ n ≥ 1, u (n + 1) = 2 * u n` is a rule: at a point `p` with `2 ≤ p` the value is `2 * u (p - 1)`.
Rules that never apply at the same point, and look only at smaller points, have a solution whatever
the values elsewhere. Their hypotheses then hold by construction, and need no test.

On ℤ there is no smallest point. `∀ n, u (n + 1) = u n + 3` gives two rules, which both look towards
0: one for the points above it, and one, solved for `u n`, for those below.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from ....spec.terms import INT, NAT, App, Binder, Num, Term, Var, apply, spine
from ....spec.traverse import (
    bound_names,
    free_variables,
    fresh_name,
    map_children,
    substitute,
    subterms,
)
from ...logic import polynomials as poly
from ...logic.claims import Claim
from ...logic.comparisons import equation
from ...logic.connectives import conjuncts, implies, negation, quantified
from ...logic.equations import solved_for_calls
from ...logic.guards import Guards
from ...logic.recurrences import calls, descends, line
from ...logic.unfolding import Unfolder
from ...replay import Method
from ...smt.proving import proves
from ..generators.analysed import formulas_for
from .matching import inverse_of_line, match_points, read_line
from .rewriting import Condition, Reduced


@dataclass
class Rule:
    """Where `guard` holds of the scheme's points, the function's value is `value`."""

    guard: Term
    value: Term
    condition: Condition
    patterns: tuple[Term, ...]
    binders: Sequence[Binder]
    right: Term
    """The last three are the hypothesis as written: `∀ binders, f patterns = right`."""
    is_half: bool = False
    """Whether it is one of the two rules of a recurrence on ℤ."""


@dataclass
class Scheme:
    """All that is known of one function variable. Its terms speak of `points` and `output`."""

    points: list[Binder]
    output: Binder
    rules: list[Rule] = field(default_factory=list)
    limits: list[tuple[Term, Term]] = field(default_factory=list)
    """Pairs of a guard on the points, and a condition on the output alone."""

    def needs(self) -> set[str]:
        terms = [part for rule in self.rules for part in (rule.guard, rule.value)]
        terms += [part for limit in self.limits for part in limit]
        own = {binder.name for binder in (*self.points, self.output)}
        return set().union(*map(free_variables, terms)) - own


def find_schemes(
    reduced: Reduced, unfolder: Unfolder, evaluates: Callable[[Term], bool]
) -> dict[str, Scheme]:
    """The schemes by variable. Conditions that they guarantee are removed from `reduced`."""
    finder = _Finder(reduced, unfolder)
    for condition in reduced.conditions:
        finder.add_rule(condition)
    finder.drop_circular_rules()
    settled: list[Condition] = []
    for name, scheme in finder.schemes.items():
        general = [rule for rule in scheme.rules if rule.binders]
        trusted: list[Rule] = []
        for rule in general:
            if all(finder.never_meet(name, rule, other, evaluates) for other in trusted):
                trusted.append(rule)
        scheme.rules.sort(key=lambda rule, trusted=trusted: rule not in trusted)
        doubted = [rule.condition for rule in general if rule not in trusted]
        settled += [rule.condition for rule in trusted if rule.condition not in doubted]
    reduced.conditions = [c for c in reduced.conditions if c not in settled]
    reduced.granted += [(condition.source, Method.CONSTRUCTION) for condition in settled]
    for condition in reduced.conditions:
        finder.add_limit(condition)
    schemes = {name: s for name, s in finder.schemes.items() if s.rules or s.limits}
    reduced.formulas = formulas_for(reduced, schemes, unfolder)
    # A formula takes the place of a scheme, so its limits have to be tested.
    reduced.limits = {c: name for c, name in reduced.limits.items() if name not in reduced.formulas}
    return {name: scheme for name, scheme in schemes.items() if name not in reduced.formulas}


class _Finder:
    def __init__(self, reduced: Reduced, unfolder: Unfolder) -> None:
        self._reduced = reduced
        self._unfolder = unfolder
        self._variables = {variable.name: variable for variable in reduced.variables}
        self.schemes: dict[str, Scheme] = {}

    def _scheme(self, call: Term) -> tuple[str, Scheme] | None:
        """The function variable that a term applies, and its scheme for that many arguments."""
        if not isinstance(call, App) or not isinstance(call.function, Var):
            return None
        name = call.function.name
        if name not in self._variables or name in self._reduced.members:
            return None
        known = self.schemes.get(name)
        if known and (known.rules or known.limits):
            return (name, known) if len(known.points) == len(call.args) else None
        kind, points = self._variables[name].type, []
        for index in range(len(call.args)):
            arrow = self._unfolder.arrow(kind)
            if arrow is None or arrow.binder.role != "data":
                return None
            points.append(Binder(self._fresh(f"point{index}"), arrow.binder.type))
            kind = substitute(arrow.body, {arrow.binder.name: Var(points[-1].name)})
        self.schemes[name] = Scheme(points, Binder(self._fresh("output"), kind))
        return name, self.schemes[name]

    def _fresh(self, name: str) -> str:
        return fresh_name(name, self._reduced.names())

    def _waits_for(self, name: str, terms: Sequence[Term]) -> bool:
        """Whether the terms use a variable that cannot exist before this function does."""
        used = set().union(*map(free_variables, terms)) - {name}
        return any(self._reduced.depends_on(Var(other), name) for other in used)

    def add_rule(self, condition: Condition) -> None:
        binders, body = quantified(condition.term, self._reduced.names())
        found = equation(body)
        if not found or any(binder.role not in ("data", "proof") for binder in binders):
            return

        def is_not_zero(term: Term) -> bool:
            claim = Claim(tuple(binders), apply("Ne", found[0], term, Num(0, found[0])))
            return proves(claim.term(), self._unfolder, self._reduced.variables)

        solutions = list(solved_for_calls(*found, is_not_zero))
        if len(binders) == 1 and self._add_halves(condition, binders[0], solutions):
            return
        for left, right in solutions:
            target = self._scheme(left)
            if target is None or self._waits_for(target[0], [condition.term]):
                continue
            name, scheme = target
            patterns = spine(left)[1]
            matched = match_points(binders, patterns, scheme.points)
            if matched is None or any(name in free_variables(p) for p in patterns):
                continue
            values, guard = matched
            rule = Rule(guard, substitute(right, values), condition, patterns, binders, right)
            if self._looks_back(name, [*scheme.rules, rule], [name]):
                scheme.rules.append(rule)
                return

    def _add_halves(
        self, condition: Condition, binder: Binder, solutions: Sequence[tuple[Term, Term]]
    ) -> bool:
        """Takes a recurrence on ℤ that can be solved for both its highest and its lowest point."""
        target = next(filter(None, (self._scheme(left) for left, _ in solutions)), None)
        if binder.type != INT or target is None or self._waits_for(target[0], [condition.term]):
            return False
        name, scheme = target
        if [point.type for point in scheme.points] != [INT] or any(r.binders for r in scheme.rules):
            return False

        def shifts(term: Term) -> list[Fraction] | None:
            """`c` for each call `f (n + c)`, unless `f` is used in some other way."""
            uses = calls(term, [name], {}, 0)
            lines = [read_line(c.args[0], INT, {binder.name}) if c.args else None for c in uses]
            found = [line[2] for line in lines if line and line[1] == 1]
            return (
                found if len(found) == len(lines) and binder.name not in bound_names(term) else None
            )

        ways = []
        for left, right in solutions:
            own, others = shifts(left), shifts(right)
            if own and len(own) == 1 and others and self._scheme(left) == target:
                ways.append((own[0], others, spine(left)[1], right))
        up = next((way for way in ways if way[0] > max(way[1])), None)
        down = next((way for way in ways if way[0] < min(way[1])), None)
        if up is None or down is None or up[0] < max(down[1]) or down[0] > min(up[1]):
            return False
        point = Var(scheme.points[0].name)
        above = apply("LE.le", INT, poly.numeral(up[0] - down[0], INT), point)
        for guard, (shift, _, patterns, right) in (
            (above, up),
            (apply("LT.lt", INT, point, Num(0, INT)), down),
        ):
            value = substitute(
                right, {binder.name: inverse_of_line(point, INT, Fraction(1), shift, [])}
            )
            self.schemes[name].rules.append(
                Rule(guard, value, condition, patterns, [binder], right, True)
            )
        return True

    def drop_circular_rules(self) -> None:
        """Keeps rules that use each other only if they, too, look at smaller points."""
        for name in list(self.schemes):
            circle = [other for other in self.schemes if self._reaches(other, name)]
            circle = [other for other in circle if self._reaches(name, other)]
            if len(circle) > 1 and not all(
                self._descend(other, self.schemes[other].rules, circle, 0) for other in circle
            ):
                scheme = self.schemes[name]
                others = set(circle) - {name}
                scheme.rules = [
                    r for r in scheme.rules if others.isdisjoint(free_variables(r.condition.term))
                ]

    def _reaches(self, start: str, end: str) -> bool:
        reached = {start}
        for _ in self.schemes:
            reached = reached.union(*(s.needs() for n, s in self.schemes.items() if n in reached))
        return end in reached

    def _looks_back(self, name: str, rules: Sequence[Rule], circle: Sequence[str]) -> bool:
        positions = range(len(self.schemes[name].points))
        return any(self._descend(name, rules, circle, position) for position in positions)

    def _descend(self, name: str, rules: Sequence[Rule], circle: Sequence[str], at: int) -> bool:
        """Whether each use of a function in `circle` has a smaller argument at this position.

        An equal argument will do for a function that comes earlier in the circle.
        """
        for rule in (rule for rule in rules if not rule.is_half or len(circle) > 1):
            terms = [rule.right, *(binder.type for binder in rule.binders)]
            if any(not free_variables(p).isdisjoint(circle) for p in rule.patterns):
                return False
            if all(free_variables(term).isdisjoint(circle) for term in terms):
                continue
            bound = {b.name for b in rule.binders if b.role == "data"}
            linear = read_line(rule.patterns[at], NAT, bound)
            if self.schemes[name].points[at].type != NAT or linear is None:
                return False
            variable, point = linear[0], line(*linear[1:])
            least = Guards.among(variable, rule.binders).least()
            bounds = {variable: line(1, 0)} if variable else {}
            for call in (c for term in terms for c in calls(term, circle, bounds, least)):
                strictly = circle.index(call.function) >= circle.index(name)
                if not descends(call, at, point, least, strictly=strictly):
                    return False
        return True

    def never_meet(self, name: str, a: Rule, b: Rule, evaluates: Callable[[Term], bool]) -> bool:
        """Whether two rules are known never to apply at one point."""
        points = self.schemes[name].points
        known = [*self._reduced.variables, *points]
        if proves(implies(a.guard, negation(b.guard)), self._unfolder, known):
            return True
        own = {point.name for point in points}
        closed = ([p for p in conjuncts(r.guard) if free_variables(p) <= own] for r in (a, b))
        denials = (implies(first, negation(second)) for first, second in product(*closed))
        return all(poly.is_ring(point.type) for point in points) and any(
            evaluates(Claim(tuple(points), denial).term()) for denial in denials
        )

    def add_limit(self, condition: Condition) -> None:
        """Takes `∀ x, guard x → p (f x)`. A value that meets `p` then serves at every point."""
        binders, body = quantified(condition.term, self._reduced.names())
        bound = [Var(binder.name) for binder in binders if binder.role == "data"]
        if not bound or any(binder.role not in ("data", "proof") for binder in binders):
            return
        for call in _applications(body, tuple(bound)):
            target = self._scheme(call)
            if target is None or any(rule.binders for rule in target[1].rules):
                continue
            name, scheme = target
            limit = _replaced(body, call, Var(scheme.output.name))
            matched = match_points(binders, tuple(bound), scheme.points)
            banned = {name, *(v.name for v in bound)}
            if matched is None or not free_variables(limit).isdisjoint(banned):
                continue
            guard = matched[1]
            used = free_variables(guard) | free_variables(limit)
            points = {point.name for point in scheme.points}
            if name in used or not free_variables(scheme.output.type).isdisjoint(points):
                continue
            if self._waits_for(name, [condition.term]) or not used.isdisjoint(self.schemes):
                continue
            scheme.limits.append((guard, limit))
            self._reduced.limits[condition] = name
            return


def _applications(term: Term, args: tuple[Term, ...]) -> Iterator[Term]:
    return (part for part in subterms(term) if isinstance(part, App) and part.args == args)


def _replaced(term: Term, old: Term, new: Term) -> Term:
    """Replaces a subterm, except below a binder, where its variables may mean something else."""
    if term == old:
        return new
    return map_children(term, lambda t: _replaced(t, old, new)) if isinstance(term, App) else term
