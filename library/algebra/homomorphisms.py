"""The ring homomorphisms with which coefficients are mapped. At run time each is a function."""

from __future__ import annotations

from ..base import LeanType
from ..classes import coercion, function_coercion, rule
from ..core.types import INT, NAT, RAT
from ..registry import define, export
from ..traits import Traits, declare_type
from ..values import Fn, Value


class RingHomType(LeanType):
    """It lists no values, so a statement about every homomorphism is unsupported."""

    head = "RingHom"

    def __init__(self, source: LeanType, target: LeanType) -> None:
        self.args = (source, target)

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return value


def embed(source: LeanType, target: LeanType, value: Value) -> Value:
    """`algebraMap`."""
    return value if source == target else target.cast(value, source)


def _embedding(source: LeanType, target: LeanType) -> Fn:
    return Fn(source, lambda value: embed(source, target, value))


declare_type("RingHom (α β : Type)", RingHomType, traits=Traits(callable=True))
function_coercion("RingHom α β", "α → β")
# Mathlib bundles maps such as `Polynomial.C`, which are plain functions here.
coercion("α → β", "RingHom α β")

rule("Algebra Nat α", given="Semiring α")
rule("Algebra Int α", given="Ring α")
rule("Algebra Rat α", given="DivisionRing α, CharZero α")

define("RingHom.id (α : Type) : RingHom α α")(lambda α: _embedding(α, α))
define("Nat.castRingHom (α : Type) [Semiring α] : RingHom ℕ α")(lambda α: _embedding(NAT, α))
define("Int.castRingHom (α : Type) [Ring α] : RingHom ℤ α")(lambda α: _embedding(INT, α))
define("Rat.castHom (α : Type) [DivisionRing α] : RingHom ℚ α")(lambda α: _embedding(RAT, α))
define("Algebra.algebraMap (R A : Type) [Algebra R A] : RingHom R A")(lambda R, A: _embedding(R, A))
export("Algebra.algebraMap", "algebraMap")
