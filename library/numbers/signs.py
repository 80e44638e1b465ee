"""`SignType`, whose values are -1, 0 and 1."""

from __future__ import annotations

from collections.abc import Iterator

from ..base import LeanType
from ..classes import coercion, instance
from ..core.types.algebra import Algebraic, Linear
from ..core.types.tiers import Enumerated
from ..registry import Matcher, define, inline
from ..traits import Equality, Size, Traits, declare_type
from ..values import Value


class _SignType(Enumerated, Linear, Algebraic):
    head = "SignType"

    def elements(self) -> Iterator[int]:
        return iter((0, -1, 1))

    def of_nat(self, n: int) -> int:
        return n

    def neg(self, a: int) -> int:
        return -a

    def mul(self, a: int, b: int) -> int:
        return a * b

    def inv(self, a: int) -> int:
        return a


SIGN = _SignType()
declare_type("SignType", SIGN, traits=Traits(Size.FINITE, inhabited=True, equality=Equality.PLAIN))
instance("SignType", "CommGroupWithZero InvolutiveNeg LinearOrder Countable")
coercion("SignType", "Int")

for _name, _value in {"zero": 0, "neg": -1, "pos": 1}.items():
    inline(f"SignType.{_name} : SignType", f"({_value})", matcher=Matcher(f"{{0}} == {_value}", ()))


@define("SignType.sign {α : Type} [Zero α] [Preorder α] (a : α) : SignType")
def sign(α: LeanType, a: Value) -> int:
    zero = α.of_nat(0)
    return 1 if α.lt(zero, a) else -1 if α.lt(a, zero) else 0
