"""Reads the formula of a function from its source. What cannot be read is kept as a call."""

from __future__ import annotations

from ...base import LeanType
from ...core.types import PROP
from ...sets.set_values import LeanSet
from ...values import Function, Undecided
from ..formulas import nodes
from ..formulas.complexes import Pair
from ..formulas.nodes import Formula
from ..growth.ends import COUNT
from . import arithmetic, binders  # noqa: F401
from .expressions import Bound, Known, Unreadable
from .reader import pair
from .sets import membership

__all__ = ["POINT", "condition_of", "formula_of", "indicator", "pair_of", "parts_of", "variable_of"]

POINT = nodes.variable()
_VARIABLES = {"Nat": COUNT, "Int": nodes.variable(integer=True), "Real": POINT}


def variable_of(domain: LeanType) -> Formula:
    """The variable in which functions on a type are read. They share it, so can be compared."""
    if domain.head not in _VARIABLES:
        raise Undecided(f"functions on {domain} are not analysed")
    return _VARIABLES[domain.head]


def pair_of(f: Function, domain: LeanType, codomain: LeanType, at: Formula | None = None) -> Pair:
    """`f` at a formula whose values lie in the domain, or else at its variable."""
    argument = Bound(at or variable_of(domain), domain)
    try:
        return pair(Known(f).applied(argument), codomain)
    except Unreadable:
        raise Undecided(f"functions into {codomain} are not analysed") from None


def formula_of(
    f: Function, domain: LeanType, codomain: LeanType, at: Formula | None = None
) -> Formula:
    if codomain.head == "Complex":
        raise Undecided("complex functions are not analysed in this way")
    return pair_of(f, domain, codomain, at).re


def parts_of(f: Function, domain: LeanType, codomain: LeanType) -> list[Formula]:
    """The real part, and for a complex function the imaginary part too."""
    found = pair_of(f, domain, codomain)
    return [found.re, found.im] if codomain.head == "Complex" else [found.re]


def condition_of(p: Function, domain: LeanType, at: Formula | None = None) -> Formula:
    return formula_of(p, domain, PROP, at)


def indicator(s: LeanSet, at: Formula | None = None) -> Formula:
    return membership(s, Bound(at or variable_of(s.element), s.element))
