"""A closed formula that the prose and the Lean give differently.

    prose:  … is $2^n - 2n - 1$.        Lean:  count n = 2 ^ n - 2 * n - 2

A formula is *accounted for* if the other text has one of the same value, even after a term has
crossed the `=`. Two that are not, in the same variables and nearly alike, are a mismatch.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from fractions import Fraction
from functools import partial
from itertools import islice, product

from ...syntax import tree
from .bounds import Mismatch, bounds_of
from .claims import Claims, Comparison, Formula, Variable
from .values import UNKNOWN, Point, Real, agree, computed, value

MAX_VARIABLES = 4
MAX_FORMULAS = 40
"""In one text. Each is compared with each of the other's."""
POINTS = 12
"""Two formulas of this size that agree at so many points agree everywhere, but for a freak."""
LEAST_POINTS = 4
"""With fewer points at which both have a value, nothing is said."""
LEAST_LIKENESS = 0.7
"""The share of their symbols that two formulas have in common. `n + 1` and `n + 2` have 0.67."""
LEAST_SYMBOLS = 4
"""`n + 1` or `2 * n` is part of too many things to be matched with any one."""

Form = Callable[[Point], Real | None]

_TESTS: dict[str, Callable[[Real, Real], bool]] = {
    "=": agree,
    "≠": lambda a, b: a != b,
    "<": lambda a, b: a < b,
    "≤": lambda a, b: a <= b,
    ">": lambda a, b: a > b,
    "≥": lambda a, b: a >= b,
    "∣": lambda a, b: a != 0 and Fraction(b) % Fraction(a) == 0,
}


def mismatched_formulas(
    prose: Claims, lean: Claims, variables: dict[str, Variable]
) -> Iterator[Mismatch]:
    if max(len(prose.formulas), len(lean.comparisons)) > MAX_FORMULAS:
        return
    closed = partial(is_closed, variables=variables)
    sides = list(filter(closed, lean.formulas))
    for said in filter(closed, prose.formulas):
        alike = [side for side in sides if _are_alike(said, side)]
        if said.is_remark or not alike:
            continue
        points = list(_points(said.names & variables.keys(), variables, lean))
        if _is_accounted_for(said, prose, lean, points):
            continue
        strays = {
            side.text: side
            for side in alike
            if not _is_accounted_for(side, lean, prose, points)
            if not _may_have_crossed(said, prose, side, lean, points)
        }
        if len(strays) != 1:
            continue
        (stated,) = strays.values()
        if differences := _differences(_exact(said), _exact(stated), points):
            least = min(differences, key=lambda point: sum(point.values()))
            case = ", ".join(f"{name} = {least[name]}" for name in least if name != UNKNOWN)
            yield Mismatch(said.text, stated.text, stated.offset, f"at {case}")


def is_closed(formula: Formula, variables: dict[str, Variable]) -> bool:
    """Arithmetic in a few variables. One unknown term may be added, as in `L_n - n - 1`."""
    count = len(formula.names & variables.keys())
    is_long = len(formula.parts) >= LEAST_SYMBOLS
    unknowns = sum(isinstance(part, tree.Unsupported) for part in formula.parts)
    return is_long and 0 < count <= MAX_VARIABLES and unknowns <= 1


def _are_alike(one: Formula, other: Formula) -> bool:
    if (one.names, one.functions) != (other.names, other.functions):
        return False
    if len(one.unknowns) != len(other.unknowns):
        return False
    ours, theirs = (list(_symbols(formula.tree)) for formula in (one, other))
    return SequenceMatcher(None, ours, theirs).ratio() >= LEAST_LIKENESS


def _may_have_crossed(
    said: Formula, prose: Claims, stated: Formula, lean: Claims, points: list[Point]
) -> bool:
    """Whether the longer formula's extra part may stand on the shorter one's other side.

    So it is with `f n = n * (n + 1) / 2` and `2 * f n = n * (n + 1)`.
    """
    shorter, longer = sorted((said, stated), key=lambda formula: len(formula.parts))
    inside = (Formula(part, "") for part in longer.parts[1:])
    like = (part for part in inside if part.names == shorter.names)
    if not any(_differences(_exact(shorter), _exact(part), points) == [] for part in like):
        return False
    is_a_term_more = getattr(longer.tree, "op", "") in ("+", "-")
    others = [*prose.opposite(said), *lean.opposite(stated)]
    are_plain = all(len(other.parts) == 1 for other in others)
    are_the_same = len(others) == 2 and others[0].tree == others[1].tree
    return not (is_a_term_more and (are_plain or are_the_same))


def _symbols(node: tree.Syntax) -> Iterator[object]:
    """A formula's symbols, from left to right."""
    match node:
        case tree.Infix(op, left, right):
            yield from (*_symbols(left), op, *_symbols(right))
        case tree.Apply(function, args):
            yield from (symbol for part in (function, *args) for symbol in _symbols(part))
        case _:
            yield getattr(node, "name", getattr(node, "value", UNKNOWN))


def _points(names: frozenset[str], variables: dict[str, Variable], lean: Claims) -> Iterator[Point]:
    """Small values of the variables, at which the hypotheses about them alone hold."""
    hypotheses = [
        each
        for each in lean.comparisons
        if each.is_assumed and not (each.left.unknowns or each.right.unknowns)
        if each.left.names | each.right.names <= names
    ]
    ordered = sorted(names)
    lows = {b.name: b.cut(True)[0] for b in bounds_of(lean) if b.is_lower and b.source.is_assumed}
    starts = [max(lows.get(name, 0), variables[name].least or 0) for name in ordered]
    reach = {1: 3 * POINTS, 2: 8}.get(len(names), 4)
    steps = sorted(product(range(reach), repeat=len(names)), key=sum)
    # With several variables the first points are mostly zeros, which hide a difference.
    steps = steps if len(names) == 1 else [*steps[: POINTS // 2], *steps[::-7], *steps]
    points = (
        {
            name: Fraction(start + step)
            for name, start, step in zip(ordered, starts, each, strict=True)
        }
        for each in dict.fromkeys(steps)
    )
    meeting = (point for point in points if all(_holds(each, point) for each in hypotheses))
    # The unknown term is large, so that a difference in ℕ is not cut off at 0.
    return ({**point, UNKNOWN: Fraction(1009)} for point in islice(meeting, POINTS))


def _holds(comparison: Comparison, point: Point) -> bool:
    left, right = value(comparison.left.tree, point), value(comparison.right.tree, point)
    return left is not None and right is not None and _TESTS[comparison.relation](left, right)


def _is_accounted_for(formula: Formula, own: Claims, other: Claims, points: list[Point]) -> bool:
    wholes = [each for each in own.comparisons if formula in (each.left, each.right)]
    theirs = [form for each in other.comparisons for form in _solved(each, formula.names)]
    standing = [each for each in (*other.formulas, *other.arguments) if each.names == formula.names]
    pairs = [(a, b) for each in wholes for a in _solved(each, formula.names) for b in theirs]
    pairs += [(_exact(formula), form) for form in theirs]
    for each in standing:
        pairs += [(_exact(formula), _exact(each))]
        pairs += [(_rounded(formula), _exact(each)), (_exact(formula), _rounded(each))]
        pairs += [(a, _exact(each)) for whole in wholes for a in _solved(whole, formula.names)]
    return any(_differences(a, b, points) == [] for a, b in pairs)


def _exact(formula: Formula) -> Form:
    return partial(value, formula.tree)


def _rounded(formula: Formula) -> Form:
    return partial(value, formula.tree, rounded=True)


def _solved(comparison: Comparison, names: frozenset[str]) -> list[Form]:
    """Functions of a comparison that do not change when a term moves to its other side.

    They are the value that it gives its one unknown part, or else the difference of its sides.
    """
    left, right = comparison.left, comparison.right
    if left.names | right.names != names:
        return []

    def gap(point: Point) -> Real | None:
        a, b = value(left.tree, point), value(right.tree, point)
        return None if a is None or b is None else computed(lambda: a - b)

    def root(point: Point) -> Real | None:
        at_one, at_two = (gap({**point, UNKNOWN: Fraction(guess)}) for guess in (1, 2))
        if at_one is None or at_two is None or at_one == at_two:
            return None
        return computed(lambda: 1 - at_one / (at_two - at_one))

    def opposite(point: Point) -> Real | None:
        return None if (found := gap(point)) is None else -found

    return [root] if left.unknowns or right.unknowns else [gap, opposite]


def _differences(one: Form, other: Form, points: list[Point]) -> list[Point] | None:
    """The points at which two forms differ; None if too few points give both a value."""
    pairs = [(point, one(point), other(point)) for point in points]
    valued = [(point, a, b) for point, a, b in pairs if a is not None and b is not None]
    if len(valued) < LEAST_POINTS:
        return None
    return [point for point, a, b in valued if not agree(a, b)]
