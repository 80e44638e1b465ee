"""A bound on a variable that the prose and the Lean give differently: `n ≥ 4` against `10 ≤ n`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ...syntax import tree
from ...syntax.walking import walk
from .claims import Claims, Comparison, Variable
from .values import value

_LOWER = {"≥": False, ">": True}
_UPPER = {"≤": False, "<": True}
"""With the variable on the left: each relation, and whether it is strict."""
_MIRRORED = {"≥": "≤", ">": "<", "≤": "≥", "<": ">"}
_SIEVES = ("Prime", "Odd", "Even", "Composite")
"""With one of these beside it, `2 < p` and `3 ≤ p`, or `1 < n` and `3 ≤ n`, may be one bound."""


@dataclass(frozen=True)
class Bound:
    name: str
    is_lower: bool
    limit: Fraction
    is_strict: bool
    source: Comparison

    def cut(self, is_integer: bool) -> tuple[Fraction, bool]:
        """The point at which it parts the numbers, and whether that point is in the lower part.

        Among integers, `n > 3`, `n ≥ 4` and `n < 4` all give `(4, False)`.
        """
        stays_below = self.is_strict == self.is_lower
        if not is_integer:
            return self.limit, stays_below
        return Fraction(math.floor(self.limit) + 1 if stays_below else math.ceil(self.limit)), False


@dataclass(frozen=True)
class Mismatch:
    prose: str
    lean: str
    offset: int
    where: str
    """The least value at which they differ, in words."""


def bounds_of(claims: Claims) -> list[Bound]:
    found = []
    for each in claims.comparisons:
        readings = (
            (each.left, each.relation, each.right),
            (each.right, _MIRRORED.get(each.relation), each.left),
        )
        for variable, relation, other in readings:
            if (
                relation in _MIRRORED
                and isinstance(variable.tree, tree.Ident)
                and not (other.names or other.unknowns)
            ):
                limit = value(other.tree, {})
                if isinstance(limit, Fraction):
                    is_strict = (_LOWER | _UPPER)[relation]
                    found.append(
                        Bound(variable.tree.name, relation in _LOWER, limit, is_strict, each)
                    )
    return found


def mismatched_bounds(
    prose: Claims, lean: Claims, variables: dict[str, Variable], node: tree.Definition
) -> Iterator[Mismatch]:
    said, stated = bounds_of(prose), bounds_of(lean)
    for name, is_lower in dict.fromkeys((bound.name, bound.is_lower) for bound in said):
        variable = variables.get(name)
        ours = [b for b in said if (b.name, b.is_lower) == (name, is_lower)]
        theirs = [b for b in stated if (b.name, b.is_lower) == (name, is_lower)]
        if not (variable and variable.is_unique and len(theirs) == 1) or _is_shifted(node, name):
            continue
        if ours[0].source.left.is_remark:
            continue
        # Where the type is not written, a difference must hold among integers and among reals.
        readings = [True, False] if variable.is_integer is None else [variable.is_integer]
        cuts = [b for b in stated if b.name == name]
        if len({b.cut(readings[0]) for b in ours}) > 1 or any(
            ours[0].cut(reading) == bound.cut(reading) for reading in readings for bound in cuts
        ):
            continue
        low, high = sorted(bound.cut(readings[0]) for bound in (ours[0], theirs[0]))
        if variable.least is not None and high[0] <= variable.least:
            continue
        if readings[0] and high[0] - low[0] == 1 and _is_sieved(node, name):
            continue
        if _is_said_of_another(theirs[0], said, stated, readings[0]):
            continue
        least = max(low[0], variable.least) if variable.least is not None else low[0]
        where = f"just above {name} = {least}" if low[1] else f"at {name} = {least}"
        source = theirs[0].source
        yield Mismatch(ours[0].source.text, source.text, source.left.offset, where)


def _is_said_of_another(bound: Bound, said: list[Bound], stated: list[Bound], whole: bool) -> bool:
    """Whether the prose has the Lean's bound under another name, as if two were swapped."""

    def names(bounds: list[Bound]) -> set[str]:
        alike = (b for b in bounds if b.is_lower == bound.is_lower)
        return {other.name for other in alike if other.cut(whole) == bound.cut(whole)}

    return bool(names(said) - names(stated))


def _is_shifted(node: tree.Definition, name: str) -> bool:
    """Whether the Lean has `a (n + 1)` and never `a n`, so that its `n` may not be the prose's."""
    arguments = [arg for part in walk(node) if isinstance(part, tree.Apply) for arg in part.args]
    shifts = (arg.inner for arg in arguments if isinstance(arg, tree.Paren))
    return tree.Ident(name) not in arguments and any(
        isinstance(shift, tree.Infix)
        and shift.op in "+-"
        and shift.left == tree.Ident(name)
        and isinstance(shift.right, tree.Number)
        for shift in shifts
    )


def _is_sieved(node: tree.Definition, name: str) -> bool:
    for part in walk(node):
        match part:
            case tree.Apply(tree.Ident(test), (tree.Ident(tested),)) if tested == name:
                if test.endswith(_SIEVES):
                    return True
            case tree.Ident(dotted) if dotted.startswith(f"{name}.") and dotted.endswith(_SIEVES):
                return True
    return False
