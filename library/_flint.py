"""FLINT's names. It takes 60 ms to load, so it is loaded when the first of them is used."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    value = globals()[name] = getattr(import_module("flint"), name)
    return value


def to_fraction(value: Any) -> Fraction:
    """One of FLINT's rationals as one of Python's."""
    return Fraction(int(value.p), int(value.q))


def rational_polynomial(coefficients: Iterable[Fraction | int]) -> Any:
    """The constant comes first."""
    from flint import fmpq, fmpq_poly

    return fmpq_poly([fmpq(c.numerator, c.denominator) for c in coefficients])
