"""The number types, and functions on numbers. Those not here are asked of the library."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ....library import constants
from ....library.numbers.primes import nat_prime
from ....library.numbers.searches import nth
from ....spec.terms import App, Const, Lam, Term, Var
from ..code import number_theory as theory
from ..code import words as w
from ..code.ir import Flag, NotLowered, Word
from ..values.base import Closure, Scope, Type, Value, Variable, apply, expect
from ..values.divisors import divisors
from ..values.functions import Applicable
from ..values.numbers import FinType, IntType, NatType, RatType, RealType, ZModType
from ..values.streams import Stream, Visit
from .finsets import multiplied, total
from .lists import fold
from .table import form, operation, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering

_PRIME = Const("Nat.Prime")


@form("Fin")
def fin(lo: Lowering, scope: Scope, n: Term) -> Type:
    return FinType(lo.b, partial(lo.value, n, scope))


@form("ZMod")
def residues(lo: Lowering, scope: Scope, n: Term) -> Type:
    return ZModType(lo.b, partial(lo.value, n, scope))


def _prime_powers(lo: Lowering, n: Word) -> Stream:
    def each(visit: Visit) -> None:
        with theory.each_prime_power(lo.b, n) as pair:
            visit(pair)

    return Stream(Type(lo.b), each)


def _multiplicative(lo: Lowering, n: Word, at: Callable[[Word, Word], Word]) -> Word:
    """The product over the prime powers in `n`, and 0 at 0."""
    b = lo.b
    start = w.from_flag(b, w.less(b, 0, n))
    return fold(IntType(b), start, _prime_powers(lo, n), lambda x, q: w.multiply(b, x, at(*q)))


@rule("Nat.totient")
def totient(lo: Lowering, n: Word) -> Word:
    b = lo.b

    def at(p: Word, k: Word) -> Word:
        return w.multiply(b, w.power(b, p, w.monus(b, k, 1)), w.subtract(b, p, 1))

    return w.within(_multiplicative(lo, n, at), 0)


@rule("ArithmeticFunction.sigma")
def sigma(lo: Lowering, k: Word) -> Value:
    b, naturals = lo.b, NatType(lo.b)

    def at(p: Word, exponent: Word) -> Word:
        step, total = w.power(b, p, k), Variable(naturals, 1)
        with w.counting(b, 0, exponent):
            total.set(w.add(b, w.multiply(b, total.get(), step), 1))
        return total.get()

    return Closure(lambda n: w.within(_multiplicative(lo, n, at), 0))


@rule("ArithmeticFunction.moebius")
def moebius(lo: Lowering) -> Value:
    b = lo.b
    return Closure(
        lambda n: _multiplicative(lo, n, lambda _, k: w.select(b, w.less(b, 1, k), 0, -1))
    )


@rule("Nat.primeFactors")
def prime_factors(lo: Lowering, n: Word) -> Stream:
    return _prime_powers(lo, n).map(NatType(lo.b), lambda pair: pair[0])


@rule("Nat.primeFactorsList")
def prime_factors_list(lo: Lowering, n: Word) -> Stream:
    def each(visit: Visit) -> None:
        with theory.each_prime_power(lo.b, n) as (prime, exponent), w.counting(lo.b, 0, exponent):
            visit(prime)

    return Stream(NatType(lo.b), each)


@dataclass(eq=False)
class Factorisation:
    """The one kind of `Finsupp` that is lowered."""

    lo: Lowering
    n: Word

    def __call__(self, p: Word) -> Word:
        lo = self.lo
        return NatType(lo.b).choose(
            theory.is_prime(lo.b, p), lambda: valuation(lo, p, self.n), lambda: 0
        )


def _over_factors(f: Value, g: Value, N: Type) -> Stream:
    factors: Factorisation = expect(f, Factorisation)
    return _prime_powers(factors.lo, factors.n).map(N, lambda pair: apply(g, *pair))


@form("Nat.nth")
def nth_prime(lo: Lowering, scope: Scope, p: Term) -> Value:
    """Only primes, which the library sieves. It also remembers what it finds for other tests."""
    if isinstance(p, Lam) and p.body == App(_PRIME, (Var(p.binder.name),)):
        p = _PRIME
    if p != _PRIME or not lo.is_builtin(_PRIME.name):
        raise NotLowered("`Nat.nth` of other numbers than primes")
    naturals = NatType(lo.b)
    fetch = partial(lo.requests.fetch, lambda _, n: nth(nat_prime, n))
    return Closure(lambda index: fetch([(naturals, index)], naturals, lo.requests.tag("Nat.nth")))


@rule("Nat.minFac")
def least_factor(lo: Lowering, n: Word) -> Word:
    b = lo.b
    return NatType(b).choose(w.equal(b, n, 1), lambda: 1, lambda: theory.least_factor(b, n))


@rule("padicValNat")
def valuation(lo: Lowering, p: Word, n: Word) -> Word:
    return theory.strip_factor(lo.b, n, p)[0]


@rule("Nat.digits")
def digits(lo: Lowering, base: Word, n: Word) -> Stream:
    def each(visit: Visit) -> None:
        with theory.each_digit(lo.b, base, n) as digit:
            visit(digit)

    return Stream(NatType(lo.b), each)


@rule("Nat.ofDigits")
def of_digits(lo: Lowering, α: Type, base: Value, items: Stream) -> Value:
    listed, b = expect(items, Stream).indexed(), lo.b
    add, times, cast = (operation(α, name) for name in ("add", "mul", "of_integer"))
    total = Variable(α, cast(0))
    with w.counting(b, 0, listed.count) as back:
        digit = listed.at(w.monus(b, w.monus(b, listed.count, 1), back))
        total.set(add(cast(digit), times(base, total.get())))
    return total.get()


@rule("Nat.log")
def logarithm(lo: Lowering, base: Word, n: Word) -> Word:
    return w.monus(lo.b, digits(lo, base, n).size(), 1)


@rule("IsSquare")
def is_square(lo: Lowering, α: Type, n: Value) -> Flag:
    if not isinstance(α, NatType | IntType):
        return lo.requests.library_call(constants()["IsSquare"], α, n)
    return theory.exact_root(lo.b, w.word(n))[1]


@rule("Squarefree")
def is_squarefree(lo: Lowering, α: Type, n: Word) -> Flag:
    b, size = lo.b, w.absolute(lo.b, _integer(α, n))
    once = _prime_powers(lo, size).all(lambda pair: w.equal(b, pair[1], 1))
    return w.conjoin(b, w.less(b, 0, size), once)


@rule("Nat.ModEq", "Int.ModEq")
def congruent(lo: Lowering, n: Word, x: Word, y: Word) -> Flag:
    return w.equal(lo.b, w.modulo(lo.b, x, n), w.modulo(lo.b, y, n))


def _combined(by: Callable[..., Word], α: Type, start: Word, s: Stream, f: Value) -> Word:
    return fold(expect(α, NatType | IntType), start, s, lambda x, y: by(α.b, x, apply(f, y)))


def _integer(α: Type, n: Word) -> Word:
    expect(α, NatType | IntType)
    return w.word(n)


def _floor(α: Type, x: Value) -> Word:
    return α.floor(x) if isinstance(α, RatType) else _integer(α, x)


def _ceiling(α: Type, x: Value) -> Word:
    return w.subtract(α.b, 0, α.floor(α.neg(x))) if isinstance(α, RatType) else _integer(α, x)


def _fin(lo: Lowering, n: Word) -> FinType:
    return FinType(lo.b, lambda: n)


rules(
    {
        "Nat": lambda lo: NatType(lo.b),
        "Int": lambda lo: IntType(lo.b),
        "Rat": lambda lo: RatType(lo.b),
        "Real": lambda lo: RealType(lo.b),
        "Nat.zero": lambda lo: 0,
        "Nat.succ": lambda lo, n: w.add(lo.b, n, 1),
        "Nat.beq": lambda lo, x, y: w.equal(lo.b, x, y),
        "Nat.ble": lambda lo, x, y: w.less_or_equal(lo.b, x, y),
        "Nat.blt": lambda lo, x, y: w.less(lo.b, x, y),
        "Nat.gcd Int.gcd": lambda lo, x, y: theory.gcd(lo.b, x, y),
        "Nat.lcm Int.lcm": lambda lo, x, y: theory.lcm(lo.b, x, y),
        "Finset.gcd": lambda lo, α, β, s, f: _combined(theory.gcd, α, 0, s, f),
        "Finset.lcm": lambda lo, α, β, s, f: _combined(theory.lcm, α, 1, s, f),
        "Nat.sqrt Int.sqrt": lambda lo, n: theory.square_root(lo.b, n),
        "Nat.dist": lambda lo, x, y: w.absolute(lo.b, w.subtract(lo.b, x, y)),
        "Nat.land Int.land": lambda lo, x, y: w.bitwise(lo.b, "and", x, y),
        "Nat.lor Int.lor": lambda lo, x, y: w.bitwise(lo.b, "or", x, y),
        "Nat.xor Int.xor": lambda lo, x, y: w.bitwise(lo.b, "xor", x, y),
        "Nat.testBit": lambda lo, n, i: w.has_bit(lo.b, w.shift_right(lo.b, n, i), 0),
        "Nat.size": lambda lo, n: w.bit_length(lo.b, w.word(n)),
        "Nat.log2": lambda lo, n: w.monus(lo.b, w.bit_length(lo.b, w.word(n)), 1),
        "Nat.Prime": lambda lo, n: theory.is_prime(lo.b, n),
        "Prime": lambda lo, α, n: theory.is_prime(lo.b, w.absolute(lo.b, _integer(α, n))),
        "Nat.factorization": lambda lo, n: Factorisation(lo, n),
        "Finsupp": lambda lo, α, M: Applicable(lo.b),
        "Finsupp.support": lambda lo, α, M, f: prime_factors(lo, expect(f, Factorisation).n),
        "Finsupp.sum": lambda lo, α, M, N, f, g: total(N, _over_factors(f, g, N)),
        "Finsupp.prod": lambda lo, α, M, N, f, g: multiplied(N, _over_factors(f, g, N)),
        "Nat.divisors": lambda lo, n: divisors(NatType(lo.b), n),
        "Nat.properDivisors": lambda lo, n: divisors(NatType(lo.b), n).filter(
            lambda d: w.less(lo.b, d, n)
        ),
        "ArithmeticFunction.cardFactors": lambda lo: Closure(
            lambda n: prime_factors_list(lo, n).size()
        ),
        "ArithmeticFunction.cardDistinctFactors": lambda lo: Closure(
            lambda n: prime_factors(lo, n).size()
        ),
        "Even": lambda lo, α, n: w.negate(lo.b, w.has_bit(lo.b, _integer(α, n), 0)),
        "Odd": lambda lo, α, n: w.has_bit(lo.b, _integer(α, n), 0),
        "Int.ofNat": lambda lo, n: n,
        "Int.negSucc": lambda lo, n: w.subtract(lo.b, -1, n),
        "Int.natAbs": lambda lo, n: w.absolute(lo.b, n),
        "Int.toNat": lambda lo, n: w.maximum(lo.b, n, 0),
        "Int.sign": lambda lo, n: w.maximum(lo.b, w.minimum(lo.b, n, 1), -1),
        "Int.floor": lambda lo, α, x: _floor(α, x),
        "Int.ceil": lambda lo, α, x: _ceiling(α, x),
        "Nat.floor": lambda lo, α, x: w.maximum(lo.b, _floor(α, x), 0),
        "Nat.ceil": lambda lo, α, x: w.maximum(lo.b, _ceiling(α, x), 0),
        "Int.fract": lambda lo, α, x: α.sub(x, α.of_integer(_floor(α, x))),
        "Rat.num": lambda lo, q: q.top,
        "Rat.den": lambda lo, q: q.bottom,
        "Fin.mk": lambda lo, n, i, proof: i,
        "Fin.val Fin.castSucc": lambda lo, n, i: i,
        "Fin.cast Fin.castLE": lambda lo, n, m, proof, i: i,
        "Fin.castLT": lambda lo, n, m, i, proof: i,
        "Fin.last": lambda lo, n: n,
        "Fin.succ": lambda lo, n, i: w.add(lo.b, i, 1),
        "Fin.rev": lambda lo, n, i: w.monus(lo.b, w.monus(lo.b, n, 1), i),
        "Fin.ofNat": lambda lo, n, x: _fin(lo, n).of_integer(x),
        "ZMod.val": lambda lo, n, x: x,
    }
)
