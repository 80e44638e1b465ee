"""Numerals, arithmetic, comparisons and casts on the types whose values are Python's numbers.

On any other type, and on a type variable, the operator is a method of the run-time type.
"""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from ....library.core import types
from ....library.core.types.numbers import euclidean_div, euclidean_mod, power
from ....library.traits import System
from ....library.work import spend
from ....spec.terms import INT, NAT, REAL, App, Const, Num, Pi, Term, spine
from ..code import is_atom
from .table import form

if TYPE_CHECKING:
    from ..emitter import Emitter

MAX_INLINE_EXPONENT = 8

"""Up to this power, a number that fits cannot leap to one that exhausts memory."""


def _positive(term: Term) -> int | None:
    if isinstance(term, Num) and term.type in (NAT, INT) and isinstance(term.value, int):
        return term.value if term.value > 0 else None
    return None


def _modulus(emitter: Emitter, type: Term) -> str | None:
    """The modulus of `Fin n`, or of `ZMod n` for a positive numeral."""
    traits, args = emitter.symbols.traits(type), spine(type)[1]
    if traits.modular and (traits.ordered or _positive(args[0])):
        return emitter.expression(args[0])
    return None


def numeral(emitter: Emitter, term: Num) -> str:
    traits, value = emitter.symbols.traits(term.type), term.value
    if isinstance(value, Fraction) or traits.system is System.RATIONALS:
        exact = emitter.linker.rational(value)
        if traits.system is System.RATIONALS:
            return exact
        return f"{emitter.type(term.type)}.cast({exact}, {emitter.refer(types.RAT, 'Rat')})"
    if traits.euclidean:
        return emitter.literal(int(value), "numeral")
    if traits.ordered_field:
        return emitter.linker.rational(value)
    if traits.modular and (modulus := _positive(spine(term.type)[1][0])):
        return emitter.literal(value % modulus, "numeral")
    return f"{emitter.type(term.type)}.of_nat({emitter.literal(int(value), 'numeral')})"


def _ring(symbol: str, emitter: Emitter, type: Term, left: Term, right: Term) -> str | None:
    traits = emitter.symbols.traits(type)
    if type == NAT and symbol == "-":
        a, b = emitter.expression(left), emitter.expression(right)
        cheap = is_atom(a) and is_atom(b)
        return f"({a} - {b} if {a} > {b} else 0)" if cheap else f"max({a} - {b}, 0)"
    modulus = _modulus(emitter, type)
    if not (traits.euclidean or traits.ordered_field) and modulus is None:
        return None
    code = f"({emitter.expression(left)} {symbol} {emitter.expression(right)})"
    return code if modulus is None else f"({code} % {modulus})"


def _order(symbol: str, emitter: Emitter, type: Term, left: Term, right: Term) -> str | None:
    if not emitter.symbols.traits(type).ordered:
        return None
    return f"({emitter.expression(left)} {symbol} {emitter.expression(right)})"


def _extreme(name: str, emitter: Emitter, type: Term, left: Term, right: Term) -> str | None:
    if not emitter.symbols.traits(type).rational:
        return None
    return f"{name}({emitter.expression(left)}, {emitter.expression(right)})"


for _name, _symbol in {"Add.add": "+", "Sub.sub": "-", "Mul.mul": "*"}.items():
    form(_name)(partial(_ring, _symbol))
for _name, _symbol in {"LT.lt": "<", "LE.le": "<=", "GT.gt": ">", "GE.ge": ">="}.items():
    form(_name)(partial(_order, _symbol))
form("Max.max")(partial(_extreme, "max"))
form("Min.min")(partial(_extreme, "min"))


@form("Neg.neg")
def opposite(emitter: Emitter, type: Term, value: Term) -> str | None:
    traits = emitter.symbols.traits(type)
    return f"(-{emitter.expression(value)})" if traits.rational and traits.signed else None


@form("abs")
def absolute(emitter: Emitter, type: Term, value: Term) -> str | None:
    return f"abs({emitter.expression(value)})" if emitter.symbols.traits(type).rational else None


@form("Div.div")
def quotient(emitter: Emitter, type: Term, left: Term, right: Term) -> str | None:
    if not emitter.symbols.traits(type).euclidean:
        return None
    if _positive(right):
        return f"({emitter.expression(left)} // {emitter.expression(right)})"
    if type == INT:
        return emitter.call(euclidean_div, emitter.expression(left), emitter.expression(right))
    top, bottom = emitter.expression(left), emitter.atom(right, "divisor")
    return f"({top} // {bottom} if {bottom} else 0)"


@form("Mod.mod")
def remainder(emitter: Emitter, type: Term, left: Term, right: Term) -> str | None:
    if not emitter.symbols.traits(type).euclidean:
        return None
    modulus = emitter.atom(right, "modulus")
    value = _residue(emitter, left, modulus)
    if _positive(right):
        return f"({value} % {modulus})"
    if type == NAT and value.isidentifier():
        return f"({value} % {modulus} if {modulus} else {value})"
    return emitter.call(euclidean_mod, value, modulus)


@form("Dvd.dvd")
def divides(emitter: Emitter, type: Term, left: Term, right: Term) -> str | None:
    if not emitter.symbols.traits(type).euclidean:
        return None
    divisor = emitter.atom(left, "divisor")
    value = _residue(emitter, right, divisor)
    if _positive(left):
        return f"({value} % {divisor} == 0)"
    value = emitter.named(value, "multiple")
    return f"({value} % {divisor} == 0 if {divisor} else {value} == 0)"


@form("Nat.ModEq", "Int.ModEq")
def congruent(emitter: Emitter, modulus: Term, left: Term, right: Term) -> str:
    code = emitter.atom(modulus, "modulus")
    difference = f"{_residue(emitter, left, code)} - {_residue(emitter, right, code)}"
    if _positive(modulus):
        return f"(({difference}) % {code} == 0)"
    return f"({emitter.call(euclidean_mod, difference, code)} == 0)"


def _residue(emitter: Emitter, term: Term, modulus: str) -> str:
    """An integer that is congruent to the term, found without building its large powers."""
    if not _has_large_power(emitter, term) or emitter.linker.trace:
        return emitter.expression(term)
    name, args = spine(term)
    if name == "HPow.hPow":
        base, exponent = _residue(emitter, args[2], modulus), emitter.expression(args[3])
        return emitter.call(power_modulo, base, exponent, modulus)
    if name == "Sub.sub" and args[0] == NAT:
        base, exponent = map(emitter.expression, spine(args[1])[1][2:])
        return emitter.call(power_minus, base, exponent, emitter.expression(args[2]), modulus)
    if name in ("Coe.coe", "Nat.cast"):
        return _residue(emitter, args[-1], modulus)
    symbol = {"Add.add": "+", "Sub.sub": "-", "Mul.mul": "*"}[str(name)]
    return f"({_residue(emitter, args[1], modulus)} {symbol} {_residue(emitter, args[2], modulus)})"


def _has_large_power(emitter: Emitter, term: Term) -> bool:
    match emitter.symbols.spine(term):
        case "HPow.hPow", (type, Const("Nat"), _, exponent) if emitter.symbols.traits(
            type
        ).euclidean:
            return (_positive(exponent) or MAX_INLINE_EXPONENT + 1) > MAX_INLINE_EXPONENT
        case "Sub.sub", (Const("Nat"), App(Const("HPow.hPow")) as left, _):
            return _has_large_power(emitter, left)
        case "Sub.sub", (Const("Int"), left, right):
            return _has_large_power(emitter, left) or _has_large_power(emitter, right)
        case "Add.add" | "Mul.mul", (_, left, right):
            return _has_large_power(emitter, left) or _has_large_power(emitter, right)
        case "Coe.coe", (Const("Nat"), Const("Int"), value):
            return _has_large_power(emitter, value)
    return False


def power_modulo(base: int, exponent: int, modulus: int) -> int:
    if not modulus:
        return power(base, exponent)
    spend(exponent.bit_length() * (1 + (modulus.bit_length() // 200) ** 2))
    return pow(base, exponent, abs(modulus))


def power_minus(base: int, exponent: int, amount: int, modulus: int) -> int:
    """A number that is congruent to `base ^ exponent - amount` in ℕ."""
    if modulus and base > 1 and exponent > amount.bit_length():
        return power_modulo(base, exponent, modulus) - amount
    return max(power(base, exponent) - amount, 0)


@form("HPow.hPow")
def raised(emitter: Emitter, type: Term, kind: Term, base: Term, exponent: Term) -> str | None:
    if kind != NAT or not emitter.symbols.traits(type).euclidean:
        return None
    codes = emitter.expression(base), emitter.expression(exponent)
    if (_positive(exponent) or MAX_INLINE_EXPONENT + 1) <= MAX_INLINE_EXPONENT:
        return "({} ** {})".format(*codes)
    return emitter.call(power, *codes)


@form("Coe.coe")
def cast(emitter: Emitter, source: Term, target: Term, value: Term) -> str | None:
    start, end = emitter.symbols.traits(source), emitter.symbols.traits(target)
    if start.integral and start.least is not None and end.euclidean:
        return emitter.expression(value)
    if start.euclidean and end.ordered_field:
        return emitter.call(Fraction, emitter.expression(value))
    if (start.callable and isinstance(target, Pi)) or (start.ordered_field and target == REAL):
        return emitter.expression(value)
    if emitter.symbols.spine(source)[0] == "Subtype" and spine(source)[1][0] == target:
        return emitter.expression(value)
    return None


@form("Nat.cast")
def cast_natural(emitter: Emitter, target: Term, value: Term) -> str | None:
    return cast(emitter, NAT, target, value)


@form("Int.cast")
def cast_integer(emitter: Emitter, target: Term, value: Term) -> str | None:
    return emitter.expression(value) if target == INT else cast(emitter, INT, target, value)
