"""Properties of rings, ideals and modules.

On a finite ring each is decided from its definition. On an infinite one the tables answer where
they can, a principal ideal is judged by its generator, and otherwise only a failure can be found.
"""

from __future__ import annotations

from ..base import LeanType
from ..classes import computed_class, holds
from ..core.cardinality import has_at_least
from ..finiteness import true_when_finite
from ..models.laws import declare_axioms
from ..numbers.divisibility import irreducible, is_unit
from ..probing import always
from ..registry import define
from ..values import Undecided, Value, for_all
from . import _spans as spans
from . import _theories as theories
from ._spans import Closed

MAX_POWERS = 64
"""How many powers are computed in an infinite ring, in the hope of reaching 0."""


def _principal(R: LeanType, I: Closed) -> tuple[Value] | None:  # noqa: E741
    """The generator of an ideal of an infinite Euclidean domain."""
    if R.finite or I.generators is None or not spans.is_principal(R, I.theory):
        return None
    return (I.generators[0],) if I.generators else (R.of_nat(0),)


@computed_class("Ideal.IsPrime {R : Type} [Semiring R] (J : Ideal R) : Prop")
def is_prime_ideal(R: LeanType, J: Closed) -> bool:
    if found := _principal(R, J):
        return found[0] == R.of_nat(0) or irreducible(R, found[0])
    if J.contains(R.of_nat(1)):
        return False
    return always(lambda a, b: J.contains(a) or J.contains(b) or not J.contains(R.mul(a, b)), R, R)


@computed_class("Ideal.IsMaximal {R : Type} [Semiring R] (J : Ideal R) : Prop")
def is_maximal(R: LeanType, J: Closed) -> bool:
    if found := _principal(R, J):
        return is_field(R) if found[0] == R.of_nat(0) else irreducible(R, found[0])
    one = R.of_nat(1)

    def fills(x: Value) -> bool:
        return J.contains(x) or spans.join(J, spans.span(R, J.theory, [x])).contains(one)

    return not J.contains(one) and always(fills, R)


@computed_class("Submodule.IsPrincipal {R M : Type} (S : Submodule R M) : Prop")
def is_principal(M: LeanType, S: Closed) -> bool:
    if spans.is_principal(M, S.theory) or (S.generators is not None and len(S.generators) <= 1):
        return True
    return any(theories.closure(M, S.theory, [x]) == S.members() for x in S.members())


def _has_principal_ideals(R: LeanType) -> bool:
    theory = theories.ADD_MONOID.over(R)
    principal = {theories.closure(R, theory, [x]) for x in R.values}
    return len(principal) == len(theories.closed_sets(R, theory))


declare_axioms("IsPrincipalIdealRing", _has_principal_ideals)


@define("IsField (R : Type) [Semiring R] : Prop", undecidable=True)
def is_field(R: LeanType) -> bool:
    if holds("Semifield", R) and not R.finite:
        return True
    zero = R.of_nat(0)
    laws = (
        lambda: R.of_nat(1) != zero,
        lambda: always(lambda a: a == zero or is_unit(R, a), R),
        lambda: always(lambda a, b: R.mul(a, b) == R.mul(b, a), R, R),
    )
    return for_all(laws, lambda law: law())


@define("IsNilpotent {R : Type} [Zero R] [NatPow R] (x : R) : Prop", undecidable=True)
def is_nilpotent(R: LeanType, x: Value) -> bool:
    zero, power, seen = R.of_nat(0), R.of_nat(1), set[Value]()
    if not R.finite and holds("IsDomain", R):
        return x == zero
    while power != zero and power not in seen:
        if len(seen) == MAX_POWERS and not R.finite:
            raise Undecided(f"no power up to {MAX_POWERS} is zero")
        seen.add(power)
        power = R.mul(power, x)
    return power == zero


@computed_class("IsReduced (R : Type) [Zero R] [NatPow R] : Prop")
def is_reduced(R: LeanType) -> bool:
    return holds("IsDomain", R) or always(lambda x: x == R.of_nat(0) or not is_nilpotent(R, x), R)


@computed_class("IsLocalRing (R : Type) [Semiring R] : Prop")
def is_local(R: LeanType) -> bool:
    def law(a: Value, b: Value) -> bool:
        return R.add(a, b) != R.of_nat(1) or is_unit(R, a) or is_unit(R, b)

    return holds("DivisionSemiring", R) or (has_at_least(R, 2) and always(law, R, R))


def _or_unknown(is_known: bool, what: str) -> bool:
    if not is_known:
        raise Undecided(f"{what} is not known")
    return True


@computed_class("IsNoetherianRing (R : Type) [Semiring R] : Prop")
def is_noetherian(R: LeanType) -> bool:
    return _or_unknown(R.finite or holds("EuclideanDomain", R), f"whether {R} is Noetherian")


@computed_class("IsArtinianRing (R : Type) [Semiring R] : Prop")
def is_artinian(R: LeanType) -> bool:
    if R.traits.euclidean:
        return False
    return _or_unknown(R.finite or holds("Field", R), f"whether {R} is Artinian")


true_when_finite("IsNoetherianRing IsArtinianRing Submodule.FG Ideal.FG Subgroup.FG AddSubgroup.FG")
true_when_finite("Module.Finite FiniteDimensional IsIntegral Subgroup.FiniteIndex")
