"""Solves the arguments in a hypothesis on a function for its bound variables.

To use `∀ n, f (2 * n + 1) = e` at a point `p`, the pattern `2 * n + 1` is matched with it: `n` is
`(p - 1) / 2`, under the guard `1 ≤ p ∧ p % 2 = 1`.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from ....library.traits import traits_of
from ....spec.terms import NAT, Binder, Num, Term, Var, apply
from ....spec.traverse import (
    free_variables,
    substitute,
)
from ...logic import polynomials as poly
from ...logic.connectives import conjunction


def match_points(
    binders: Sequence[Binder], patterns: Sequence[Term], points: Sequence[Binder]
) -> tuple[dict[str, Term], Term] | None:
    """The bound variables in terms of the points, and the guard under which the patterns match."""
    types = {binder.name: binder.type for binder in binders if binder.role == "data"}
    values: dict[str, Term] = {}
    guards: list[Term] = []
    for pattern, point in zip(patterns, points, strict=True):
        kind, here = point.type, Var(point.name)
        unknown = (free_variables(pattern) & types.keys()) - values.keys()
        if not unknown:
            guards.append(apply("Eq", kind, here, substitute(pattern, values)))
        elif isinstance(pattern, Var):
            values[pattern.name] = here
        else:
            linear = read_line(pattern, kind, unknown)
            if linear is None or not linear[0] or types[linear[0]] != kind:
                return None
            values[linear[0]] = inverse_of_line(here, kind, *linear[1:], guards)
    if values.keys() != types.keys():
        return None
    guards += [substitute(binder.type, values) for binder in binders if binder.role == "proof"]
    return values, conjunction(guards)


def inverse_of_line(
    point: Term, kind: Term, slope: Fraction, offset: Fraction, guards: list[Term]
) -> Term:
    """The `n` at which a line meets the point. Adds the guards under which there is one."""
    divisor, start = poly.numeral(slope, kind), poly.numeral(offset, kind)
    if offset and kind == NAT:
        guards.append(apply("LE.le", kind, start, point))
    if slope != 1 and not traits_of(kind).field:
        residue = poly.numeral(offset % abs(slope), kind)
        guards.append(apply("Eq", kind, apply("Mod.mod", kind, point, divisor), residue))
    shifted = apply("Sub.sub", kind, point, start) if offset else point
    return shifted if slope == 1 else apply("Div.div", kind, shifted, divisor)


def read_line(term: Term, kind: Term, variables: set[str]) -> tuple[str, Fraction, Fraction] | None:
    """The term as a line: the variable, its slope and the offset. A constant has the name `""`."""
    polynomial = poly.difference(kind, term, Num(0, kind)) if poly.is_ring(kind) else None
    for name in ("", *sorted(variables)) if polynomial is not None else ():
        if found := poly.as_line(polynomial or {}, poly.Atom(Var(name), kind)):
            return name, *found
    return None
