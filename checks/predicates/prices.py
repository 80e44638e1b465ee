"""What a term costs to evaluate once, in units of work, apart from its arguments and its loops.

In `∑ i ∈ range n, (i * i : ℚ) / 2` the cast, the product and the quotient each make a `Fraction`,
so a round of the loop is priced at about three times `FRACTION`. The emitter adds the prices up for
each loop and each function, and `runtime/metering.py` spends them.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...library import Constant
from ...library.traits import System, traits_of
from ...spec.terms import TYPE, App, Const, Lam, Match, Term, Var
from ..logic.symbols import Python, Symbols

# Each is the CPU time that was measured for its kind of step, in tenths of a microsecond.
OPERATOR = 0.3
"""An operator of Python's own, on small integers or truth values."""
CALL = 1.5
"""A call of a generated function, whose body has its own price."""
CLOSURE = 2.0
METHOD = 6.0
"""A function of the library, or an operation of a run-time type. It may spend more by itself."""
FRACTION = 14.0
COMPLEX = 45.0
REGION = 25.0
"""A function that makes or combines regions, for the bounds of a quantifier."""
COMPILING = 900
"""To write one node of a term as Python, and to compile that."""


def price(symbols: Symbols, term: Term) -> float:
    if isinstance(term, Lam):
        return CLOSURE
    if isinstance(term, Match):
        return OPERATOR * len(term.arms)
    if not isinstance(term, App | Const):
        return 0
    if isinstance(term, App) and isinstance(term.function, Python):
        return REGION
    name, args = symbols.spine(term)
    constant = symbols.library.get(name or "")
    if constant is None:
        return CALL
    if constant.result == TYPE:
        return OPERATOR
    pairs = zip(constant.parameters, args, strict=False)
    types = [traits_of(arg) for parameter, arg in pairs if parameter.term == TYPE]
    if any(traits.system is System.COMPLEXES for traits in types):
        return COMPLEX
    if any(traits.divisible for traits in types):
        return FRACTION
    is_plain = all(traits.integral for traits in types)
    return OPERATOR if is_plain and (types or constant.template) else METHOD


def scanned(constant: Constant, args: Sequence[Term]) -> set[int]:
    """The positions of the collections that a constant is taken to go through, item by item.

    One that also takes a number is taken to look that position up, as `l[i]` does.
    """
    given = {p.name: arg for p, arg in zip(constant.parameters, args, strict=False)}
    declared = [p.term for p in constant.parameters]
    if any(traits_of(type).integral for type in declared):
        return set()
    types = (given.get(type.name) if isinstance(type, Var) else type for type in declared)
    return {index for index, type in enumerate(types) if traits_of(type).iterable}
