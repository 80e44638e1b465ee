"""`ℤ√d` and the Gaussian integers. The value of `a + b√d` is the pair `(a, b)`."""

from __future__ import annotations

from ..classes import instance
from ..core.types import INT, ProdType
from ..core.types.algebra import Algebraic
from ..core.types.sizes import Carried
from ..registry import Matcher, alias, define, inline
from ..traits import Size, Traits, declare_type
from ..values import Undecided

Pair = tuple[int, int]


class QuadraticType(Carried, Algebraic):
    head = "Zsqrtd"
    carrier = ProdType(INT, INT)

    def __init__(self, d: int) -> None:
        self.d = d
        self.args = (d,)

    def show(self, value: Pair) -> str:
        return f"⟨{INT.show(value[0])}, {INT.show(value[1])}⟩"

    def of_nat(self, n: int) -> Pair:
        return n, 0

    def add(self, a: Pair, b: Pair) -> Pair:
        return self.carrier.add(a, b)

    def neg(self, a: Pair) -> Pair:
        return self.carrier.neg(a)

    def mul(self, a: Pair, b: Pair) -> Pair:
        return INT.mul(a[0], b[0]) + self.d * INT.mul(a[1], b[1]), a[0] * b[1] + a[1] * b[0]

    def dvd(self, a: Pair, b: Pair) -> bool:
        if a == (0, 0):
            return a == b
        if (size := norm(self.d, a)) == 0:
            raise Undecided(f"divisibility by a zero divisor of {self}")
        return all(part % size == 0 for part in self.mul(b, (a[0], -a[1])))


declare_type("Zsqrtd (d : ℤ)", QuadraticType, traits=Traits(Size.INFINITE, inhabited=True))
alias("GaussianInt : Type", "Zsqrtd (-1)")
instance("Zsqrtd d", "CommRing CharZero Countable")

inline(
    "Zsqrtd.mk {d : ℤ} (re im : ℤ) : Zsqrtd d",
    "({re}, {im})",
    matcher=Matcher("True", ("{0}[0]", "{0}[1]")),
)
inline("Zsqrtd.re {d : ℤ} (self : Zsqrtd d) : ℤ", "{self}[0]")
inline("Zsqrtd.im {d : ℤ} (self : Zsqrtd d) : ℤ", "{self}[1]")
inline("Zsqrtd.sqrtd {d : ℤ} : Zsqrtd d", "(0, 1)")


@define("Zsqrtd.norm {d : ℤ} (n : Zsqrtd d) : ℤ")
def norm(d: int, n: Pair) -> int:
    return INT.mul(n[0], n[0]) - d * INT.mul(n[1], n[1])
