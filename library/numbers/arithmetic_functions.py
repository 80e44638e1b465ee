"""Arithmetic functions, and the factorization of a number."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import combinations
from math import lcm, prod
from typing import Any

from ..algebra.finsupp import FinsuppType, Sparse
from ..base import LeanType
from ..classes import coercion, function_coercion, instance
from ..core.types import NAT, FunctionType
from ..core.types.algebra import Algebraic
from ..registry import alias, define
from ..sets import big_operators
from ..traits import Size, Traits, declare_type
from ..values import Fn, Function, Value
from ._factoring import factor
from .primes import divisor_pairs


@define("Nat.factorization (n : ℕ) : Finsupp ℕ ℕ")
def factorization(n: int) -> Sparse:
    return Sparse.of(NAT, 0, dict(factor(n)))


class ArithmeticFunctionType(Algebraic):
    """Functions on ℕ that are 0 at 0, with Dirichlet convolution as their product."""

    head = "ArithmeticFunction"

    def __init__(self, ring: LeanType) -> None:
        self.ring = ring
        self.args = (ring,)

    def tier(self, size: int) -> Iterable[Value]:
        """Those that are 0 from some point on."""
        return map(self._shifted, FinsuppType(NAT, self.ring).tier(size))

    def _shifted(self, f: Sparse) -> Value:
        return Sparse.of(NAT, self.ring.of_nat(0), {n + 1: y for n, y in f.entries.items()})

    def show(self, value: Value) -> str:
        functions = FinsuppType if isinstance(value, Sparse) else FunctionType
        return functions(NAT, self.ring).show(value)

    def of_nat(self, n: int) -> Value:
        return Fn(NAT, lambda m: self.ring.of_nat(n if m == 1 else 0))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        if source_type.head != self.head:
            return super().cast(value, source_type)
        return Fn(NAT, lambda n: self.ring.cast(value(n), source_type.args[0]))

    def add(self, a: Function, b: Function) -> Value:
        return Fn(NAT, lambda n: self.ring.add(a(n), b(n)))

    def neg(self, a: Function) -> Value:
        return Fn(NAT, lambda n: self.ring.neg(a(n)))

    def mul(self, a: Function, b: Function) -> Value:
        def convolved(n: int) -> Value:
            terms = (self.ring.mul(a(d), b(e)) for d, e in divisor_pairs(n))
            return big_operators.total(self.ring, terms)

        return Fn(NAT, convolved)


declare_type(
    "ArithmeticFunction (R : Type) [Operations R]",
    ArithmeticFunctionType,
    traits=Traits(Size.INFINITE, inhabited=True),
)
function_coercion("ArithmeticFunction R", "Nat → R")
instance("ArithmeticFunction R", "CommMonoidWithZero AddCommMonoid", given="CommSemiring R")
instance("ArithmeticFunction R", "AddCommGroup", given="AddCommGroup R")
for _source, _target in combinations(("Nat", "Int", "Rat", "Real", "Complex"), 2):
    if _source in ("Nat", "Int"):
        coercion(f"ArithmeticFunction {_source}", f"ArithmeticFunction {_target}")


@define(
    "ArithmeticFunction.mk {R : Type} [Zero R] (toFun : ℕ → R) (map_zero' : toFun 0 = 0)"
    " : ArithmeticFunction R"
)
def make_arithmetic(toFun: Function) -> Value:
    return Fn(NAT, toFun)


def _arithmetic(declaration: str, of_factors: Callable[[Any], int]) -> None:
    function = Fn(NAT, lambda n: of_factors(factor(n)) if n else 0)
    define(declaration.replace(":", ": ArithmeticFunction"))(lambda: function)


def _length(factors: Iterable[tuple[int, int]]) -> int:
    return sum(exponent for _, exponent in factors)


def _moebius(factors: tuple[tuple[int, int], ...]) -> int:
    return (-1) ** len(factors) if _length(factors) == len(factors) else 0


def _carmichael(factors: Iterable[tuple[int, int]]) -> int:
    return lcm(*((p - 1) * p ** (e - 1 - (p == 2 and e > 2)) for p, e in factors))


_arithmetic("ArithmeticFunction.cardFactors : ℕ", _length)
_arithmetic("ArithmeticFunction.cardDistinctFactors : ℕ", len)
_arithmetic("ArithmeticFunction.moebius : ℤ", _moebius)
_arithmetic("ArithmeticFunction.liouville : ℤ", lambda factors: (-1) ** _length(factors))
_arithmetic("ArithmeticFunction.carmichael : ℕ", _carmichael)
alias("ArithmeticFunction.Carmichael : ArithmeticFunction ℕ", "ArithmeticFunction.carmichael")
alias("ArithmeticFunction.zeta : ArithmeticFunction ℕ", "ArithmeticFunction.pow 0")
alias("protected ArithmeticFunction.id : ArithmeticFunction ℕ", "ArithmeticFunction.pow 1")


@define("ArithmeticFunction.pow (k : ℕ) : ArithmeticFunction ℕ")
def power(k: int) -> Value:
    return Fn(NAT, lambda n: NAT.pow(n, k, NAT) if n else 0)


@define("ArithmeticFunction.sigma (k : ℕ) : ArithmeticFunction ℕ")
def sigma(k: int) -> Value:
    def of_prime_power(p: int, exponent: int) -> int:
        base = NAT.pow(p, k, NAT)
        return (NAT.pow(base, exponent + 1, NAT) - 1) // (base - 1) if k else exponent + 1

    return Fn(NAT, lambda n: prod(of_prime_power(*pair) for pair in factor(n)) if n else 0)


@define("ArithmeticFunction.pmul {R : Type} (f g : ArithmeticFunction R) : ArithmeticFunction R")
def pointwise_product(R: LeanType, f: Function, g: Function) -> Value:
    return Fn(NAT, lambda n: R.mul(f(n), g(n)))
