"""Junk values: what Lean answers where mathematics has no answer, such as `2 - 5 = 0` in ℕ.

A constant that has them says so where it is declared:

    inline("Int.toNat (m : ℤ) : ℕ", "max({m}, 0)", junk=junk.CLAMPED)

A check takes the arguments that it needs by name, as a meaning does. It gives the kind of junk and
a sentence about these operands, or None if they are harmless.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from .values import Value

if TYPE_CHECKING:
    from .base import LeanType
    from .traits import Traits

JunkKind: TypeAlias = Literal[
    "truncated-subtraction",
    "rounded-division",
    "division-by-zero",
    "fin-wrap-around",
    "empty-infimum",
    "index-out-of-range",
    "outside-domain",
    "no-limit",
]
Found: TypeAlias = tuple[JunkKind, str] | None


@dataclass(frozen=True)
class JunkRule:
    check: Callable[..., Found]
    at: Callable[[Traits], bool] | None = None
    """For an operator, the types at which it has junk values. Its first argument is the type."""


def wraps(traits: Traits) -> bool:
    """Wrapping around surprises in `Fin n`, and is the point of `ZMod n`."""
    return traits.modular and traits.ordered


def has_default_extrema(traits: Traits) -> bool:
    """ℕ, ℤ and ℝ, where `sInf ∅` and `sSup ∅` are 0."""
    return traits.euclidean or (traits.ordered_field and traits.continuum)


def wrapped(α: LeanType, exact: int, text: str) -> Found:
    size = α.args[0]
    if 0 <= exact < size:
        return None
    return "fin-wrap-around", f"{text} is {exact % size} in {α}"


def _subtraction(α: LeanType, a: Value, b: Value) -> Found:
    text = f"{α.show(a)} - {α.show(b)}"
    if α.traits.modular:
        return wrapped(α, a - b, text)
    if a < b:
        return "truncated-subtraction", f"{text} is {α.show(α.sub(a, b))} in {α}"
    return None


def _division(α: LeanType, a: Value, b: Value) -> Found:
    if b == 0:
        return "division-by-zero", f"{α.show(a)} / 0 is 0"
    if α.traits.integral and a % b:
        return "rounded-division", f"{α.show(a)} / {α.show(b)} is {α.show(α.div(a, b))} in {α}"
    return None


def _remainder(α: LeanType, a: Value, b: Value) -> Found:
    return None if b else ("division-by-zero", f"{α.show(a)} % 0 is {α.show(a)}")


def _index(l: Sequence[Value], i: int) -> Found:
    if i < len(l):
        return None
    return "index-out-of-range", f"index {i} of a list of length {len(l)} gives a default"


def _end(l: Sequence[Value]) -> Found:
    return None if l else ("index-out-of-range", "an end of the empty list is a default")


def empty_extremum(name: str) -> JunkRule:
    def check(α: LeanType, s: Value) -> Found:
        return None if s.nonempty() else ("empty-infimum", f"{name} ∅ is 0 in {α}")

    return JunkRule(check, has_default_extrema)


def outside_domain(outside: Callable[[Value], bool], sentence: str) -> JunkRule:
    """For a function of `x` whose value is made up wherever `outside(x)`."""
    return JunkRule(lambda x: ("outside-domain", sentence) if outside(x) else None)


SUBTRACTION = JunkRule(_subtraction, lambda traits: traits.ordered and traits.least == 0)
ADDITION = JunkRule(lambda α, a, b: wrapped(α, a + b, f"{a} + {b}"), wraps)
MULTIPLICATION = JunkRule(lambda α, a, b: wrapped(α, a * b, f"{a} * {b}"), wraps)
DIVISION = JunkRule(_division, lambda traits: traits.number is not None)
REMAINDER = JunkRule(_remainder, lambda traits: traits.euclidean)
INVERSE = JunkRule(
    lambda a: ("division-by-zero", "0⁻¹ is 0") if a == 0 else None,
    lambda traits: traits.number is not None,
)
INDEX = JunkRule(_index)
END = JunkRule(_end)
CLAMPED = JunkRule(lambda m: ("truncated-subtraction", f"({m}).toNat is 0") if m < 0 else None)
