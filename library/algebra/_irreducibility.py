"""Whether a polynomial is irreducible: by FLINT over ℤ, ℚ and `ZMod p`, and else by trial."""

from __future__ import annotations

from itertools import product
from math import gcd

from .. import _flint as flint
from ..base import LeanType
from ..classes import holds
from ..numbers._factoring import is_prime
from ..values import TooLarge, Undecided, Value
from ..work import counted
from ._coefficients import divided

MAX_FACTORED_DEGREE = 200
"""FLINT cannot be interrupted, and factors a polynomial of this degree well within a second."""


def is_irreducible(R: LeanType, coefficients: tuple[Value, ...]) -> bool:
    if len(coefficients) > MAX_FACTORED_DEGREE:
        raise TooLarge(f"the factors of a polynomial of degree above {MAX_FACTORED_DEGREE}")
    if R.head in ("Int", "Rat"):
        if len(coefficients) < 2:
            return R.head == "Int" and bool(coefficients) and is_prime(abs(coefficients[0]))
        if R.head == "Int" and gcd(*coefficients) != 1:
            return False
        factors = flint.rational_polynomial(coefficients).factor()[1]
    elif R.head == "ZMod" and R.args[0] < 1 << 63 and is_prime(R.args[0]):
        factors = flint.nmod_poly(list(coefficients), R.args[0]).factor()[1]
    elif holds("Field", R) and (R.finite or len(coefficients) <= 2):
        return len(coefficients) > 1 and not _has_monic_factor(R, coefficients)
    else:
        raise Undecided(f"irreducibility cannot be decided for polynomials over {R}")
    return [exponent for _, exponent in factors] == [1]


def _has_monic_factor(K: LeanType, p: tuple[Value, ...]) -> bool:
    """Whether it has a monic factor whose degree is positive, and at most half its own."""
    degrees = range(1, (len(p) - 1) // 2 + 1)
    lower = (each for degree in degrees for each in product(K.values, repeat=degree))
    tries = counted(lower, 10 * len(p) ** 2)
    return any(not divided(K, p, (*each, K.of_nat(1)))[1] for each in tries)
