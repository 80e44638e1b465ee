"""Random real functions, against MPFR's values of the same functions with Lean's junk values."""

from fractions import Fraction
from random import Random

import gmpy2
import pytest
from flint import arb, ctx
from gmpy2 import mpfr
from preproof.library.analysis._exact import WORKING_BITS, ball_at, ball_of
from preproof.library.analysis.calculus import quadrature
from preproof.library.analysis.calculus.derivatives import derivative_at
from preproof.library.analysis.calculus.integration import Integral
from preproof.library.analysis.calculus.pieces import Piece, pieces
from preproof.library.analysis.formulas import functions as fn
from preproof.library.analysis.formulas import nodes
from preproof.library.analysis.growth.ends import LARGE
from preproof.library.analysis.growth.expander import Expander
from preproof.library.values import Undecided
from preproof.library.work import Work

X = nodes.variable()
CASES = 60


def rpow(a, b):
    if a == 0:
        return mpfr(b == 0)
    return abs(a) ** b * (gmpy2.cos(b * gmpy2.const_pi()) if a < 0 else 1)


UNARY = [
    (fn.absolute, abs),
    (fn.inverse, lambda a: 1 / a if a else a),
    (fn.sqrt, lambda a: gmpy2.sqrt(max(a, 0))),
    (fn.log, lambda a: gmpy2.log(abs(a)) if a else a),
    (fn.exp, gmpy2.exp),
    (fn.sin, gmpy2.sin),
    (fn.cos, gmpy2.cos),
    (fn.arctan, gmpy2.atan),
    (fn.arcsin, lambda a: gmpy2.asin(min(max(a, -1), 1))),
    (lambda f: -f, lambda a: -a),
    (lambda f: f**2, lambda a: a * a),
    (lambda f: fn.raised(f, nodes.constant(Fraction(2, 3))), lambda a: rpow(a, mpfr(2) / 3)),
]
BINARY = [
    (lambda f, g: f + g, lambda a, b: a + b),
    (lambda f, g: f - g, lambda a, b: a - b),
    (lambda f, g: f * g, lambda a, b: a * b),
    (fn.divide, lambda a, b: a / b if b else b),
    (fn.maximum, max),
]


def generate(random, depth, x):
    if depth == 0:
        shift, slope = random.choice((0, 0, 1, -1, 2, -3)), random.choice((1, 1, 1, 2, -1, 0))
        return x * slope + shift, lambda t: slope * t + shift
    f, first = generate(random, depth - 1, x)
    if random.random() < 0.55:
        build, compute = random.choice(UNARY)
        return build(f), lambda t: mpfr(compute(first(t)))
    (build, compute), (g, second) = random.choice(BINARY), generate(random, depth - 1, x)
    return build(f, g), lambda t: mpfr(compute(first(t), second(t)))


def holds(ball, value, slack="1e-25"):
    if not gmpy2.is_finite(value):
        return True
    other = arb(f"{value:.45e}") if value else arb(0)
    return ball.overlaps(other + (1 + abs(other)) * arb(0, slack))


def checked(check, x=X, count=CASES):
    """How many of the random functions were decided."""
    decided = 0
    for seed in range(count):
        random = Random(seed)
        with gmpy2.context(precision=400), ctx.workprec(WORKING_BITS):
            try:
                f, function = generate(random, random.randint(1, 3), x)
                decided += bool(Work.of_seconds(0.3).attempt(lambda: check(f, function, random)))  # noqa: B023
            except Undecided:
                continue
            except AssertionError as error:
                pytest.fail(f"seed {seed}: {error}")
    return decided


def expansion_holds(f, function, random):
    start = random.choice((4, 16, 64))
    found = Expander(LARGE, random.choice((2, 4)), start)(f)
    for point in (start, start + 1, 2 * start, 9 * start):
        ball = sum((ball_of(weight) * order.at(point) for order, weight in found.terms), arb(0))
        ball += found.rest[0].at(point) * found.rest[1] if found.rest else 0
        assert holds(ball, function(mpfr(point)))
    return True


def pieces_hold(f, function, random):
    for piece in pieces(f, X, Fraction(-5), Fraction(5)):
        for share in (Fraction(1, 1013), Fraction(41, 101), Fraction(1012, 1013)):
            point = piece.low + (piece.high - piece.low) * share
            exact = mpfr(ball_at(point, 300).mid().str(80, radius=False))
            assert holds(ball_of(nodes.value_at(piece.formula, X, point)), function(exact))
    return True


def derivative_holds(f, function, random):
    point, step = random.choice((0, 0, 1, -1, 2)), mpfr(2) ** -120
    found = derivative_at(f, X, Fraction(point))
    slopes = [(function(point + h) - function(mpfr(point))) / h for h in (step, -step, step**2)]
    if found is None:
        assert max(slopes) - min(slopes) > 1e-6
    else:
        assert all(holds(ball_of(found), slope, "0.03") for slope in slopes)
    return True


def integral_holds(f, function, random):
    """An exact value and a quadrature share only the formula."""
    low, high = Fraction(random.randint(-3, 0)), Fraction(random.randint(1, 3))
    whole = Integral(f, X, [Piece(low, high, nodes.ONE)])
    if whole.is_integrable():
        plain = quadrature.enclose(Piece(low, high, f), X, [])
        assert ball_of(whole.value()).overlaps(plain)
        if plain.is_finite():
            width = mpfr(high - low) / 211
            rough = sum(function(low + width * (k + mpfr("0.4999"))) for k in range(211)) * width
            assert holds(plain, rough, "0.15")
    return True


def test_an_expansion_encloses_the_function_from_its_start_on():
    assert checked(expansion_holds, LARGE) > CASES * 0.7


def test_each_piece_is_the_function():
    assert checked(pieces_hold) > CASES * 0.7


def test_a_derivative_is_the_slope_and_is_missing_only_at_a_corner():
    assert checked(derivative_holds) > CASES * 0.7


def test_integrals_agree_with_quadrature_and_with_a_plain_sum():
    assert checked(integral_holds, count=20) > 10


def test_quadrature_may_run_out_of_work_at_any_point():
    piece = Piece(Fraction(0), Fraction(1), fn.exp(X**2))
    with ctx.workprec(WORKING_BITS):
        with Work() as whole:
            value = quadrature.enclose(piece, X, [])
        assert abs(value - arb("1.4626517459071816")) < 1e-14  # √π / 2 · erfi 1
        for units in range(0, whole.used, whole.used // 97):
            assert Work(units).attempt(lambda: quadrature.enclose(piece, X, [])) is None


def test_a_failure_of_the_integrand_is_not_taken_for_a_value(monkeypatch):
    def fail(self, box):
        raise Undecided("no value")

    monkeypatch.setattr(quadrature.Enclosure, "continued", fail)
    with pytest.raises(Undecided, match="no value"):
        quadrature.enclose(Piece(Fraction(0), Fraction(1), fn.exp(X**2)), X, [])
