"""The elementary functions and constants on ℝ, by Mathlib's names."""

from __future__ import annotations

from fractions import Fraction

from ..junk import outside_domain
from ..registry import alias, define, internal
from ..values import Imprecise
from . import _elementary as elementary
from ._elementary import HALF, PI, ZERO
from ._exact import Real, Sum, sign
from ._zeta import EULER
from .reals import REAL


def _sinh(x: Real) -> Real:
    return (elementary.exp(x) - elementary.exp(-x)) * HALF


def _cosh(x: Real) -> Real:
    return (elementary.exp(x) + elementary.exp(-x)) * HALF


_JUNK = {
    "sqrt": outside_domain(lambda x: x < 0, "the square root of a negative number is 0"),
    "log": outside_domain(lambda x: x <= 0, "Real.log is applied to a number ≤ 0"),
}

for _name, _meaning in {
    "sqrt": elementary.sqrt,
    "exp": elementary.exp,
    "log": elementary.log,
    "sin": elementary.sin,
    "cos": elementary.cos,
    "tan": lambda x: elementary.divide(elementary.sin(x), elementary.cos(x)),
    "cot": lambda x: elementary.divide(elementary.cos(x), elementary.sin(x)),
    "arcsin": elementary.arcsin,
    "arccos": lambda x: PI * HALF - elementary.arcsin(x),
    "arctan": elementary.arctan,
    "sinh": _sinh,
    "cosh": _cosh,
    "tanh": lambda x: elementary.divide(_sinh(x), _cosh(x)),
    "Gamma": elementary.gamma,
    "sign": lambda x: Fraction(sign(x)),
    "negMulLog": lambda x: -x * elementary.log(x),
}.items():
    define(f"Real.{_name} (x : ℝ) : ℝ", undecidable=True, junk=_JUNK.get(_name))(_meaning)

define("Real.pi : ℝ", undecidable=True)(lambda: PI)
define("Real.rpow (x y : ℝ) : ℝ", undecidable=True)(elementary.rpow)
define("NNReal.sqrt (x : NNReal) : NNReal", undecidable=True)(elementary.sqrt)
define("NNReal.toReal (x : NNReal) : ℝ")(lambda x: x)
define("NNReal.val (x : NNReal) : ℝ")(lambda x: x)
define("NNReal.mk (val : ℝ) (property : 0 ≤ val) : NNReal")(lambda val: val)
define("Real.toNNReal (r : ℝ) : NNReal", undecidable=True)(lambda r: REAL.max(r, ZERO))
alias("Real.logb (b x : ℝ) : ℝ", "Real.log x / Real.log b")
alias("Real.goldenRatio : ℝ", "(1 + Real.sqrt 5) / 2")
alias("Real.goldenConj : ℝ", "(1 - Real.sqrt 5) / 2")


@define("Real.eulerMascheroniConstant : ℝ", undecidable=True)
def euler_mascheroni() -> Real:
    return EULER.power()


@define("Irrational (x : ℝ) : Prop", undecidable=True)
def irrational(x: Real) -> bool:
    if isinstance(x, Sum) and not x.irrational:
        raise Imprecise("a real number may or may not be rational")
    return isinstance(x, Sum)


internal("NNReal.val", after_a_dot=True)
