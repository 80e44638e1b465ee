"""Complex derivatives. A function of `x + y * I` that is smooth in both has one exactly where the
Cauchy–Riemann equations hold."""

from __future__ import annotations

from ..values import Function, Undecided, for_all
from .complexes import COMPLEX, Complex
from .formulas import nodes
from .formulas.algebra import derivative, vanishes
from .formulas.nodes import ONE, Formula, substituted
from .reading.expressions import BoundPair, Known
from .reading.reader import pair
from .reals import REAL

_X, _Y = nodes.variable(), nodes.variable()


def _equations(f: Function) -> tuple[list[Formula], list[Formula], list[Formula]]:
    """The conditions for being smooth, the derivative along `x`, and what must then be 0."""
    value = pair(Known(f).applied(BoundPair(_X, _Y, REAL)), COMPLEX)
    found = [derivative(part, v) for part in (value.re, value.im) for v in (_X, _Y)]
    u_x, u_y, v_x, v_y = (slope for slope, _ in found)
    return [smooth for _, smooth in found], [u_x, v_x], [u_x - v_y, u_y + v_x]


def complex_derivative(f: Function, z: Complex) -> Complex | None:
    """The derivative at `z`, or None if there is none."""
    conditions, slopes, gaps = _equations(f)
    point = {_X: z[0], _Y: z[1]}
    if any(substituted(condition, point) is not ONE for condition in conditions):
        raise Undecided("a complex function is not known to be smooth at a point")
    if not for_all(gaps, lambda gap: vanishes(gap) or substituted(gap, point).data == 0):
        return None
    return substituted(slopes[0], point).data, substituted(slopes[1], point).data


def is_entire(f: Function) -> bool:
    conditions, _, gaps = _equations(f)
    if all(condition is ONE for condition in conditions) and all(map(vanishes, gaps)):
        return True
    if for_all(COMPLEX.tier(1), lambda z: complex_derivative(f, z) is not None):
        raise Undecided("a complex function is not known to be differentiable everywhere")
    return False
