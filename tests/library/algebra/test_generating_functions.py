"""Named polynomials and power series. Each expected value is a textbook fact or worked by hand."""

import pytest
from preproof import parser
from preproof.checks.predicates import evaluate
from preproof.library.values import Undecided

POLYNOMIALS = [
    ("aeval (1 / 2 : ℝ) (4 * X ^ 2 + 1 : ℤ[X])", "2"),
    ("aeval Complex.I (X ^ 2 + 3 : ℚ[X])", "2"),
    ("aeval (-2 : ℤ) (X ^ 3 : ℕ[X])", "-8"),
    ("aeval (X + 1 : ℚ[X]) (X ^ 2 : ℤ[X])", "X ^ 2 + 2 * X + 1"),
    ("(X ^ 2 + 1 : ℤ[X]).eval₂ C (2 * X)", "4 * X ^ 2 + 1"),
    ("((X ^ 2 - 2 : ℤ[X]).aroots ℝ).card", "2"),
    ("(1 : ℚ) ∈ (X ^ 2 - 1 : ℤ[X]).rootSet ℚ", "true"),
    ("6 * Polynomial.bernoulli 2", "6 * X ^ 2 - 6 * X + 1"),
    ("(bernoulli 1 : ℚ)", "-1/2"),
    ("(Polynomial.bernoulli 1).eval 1", "1/2"),
    ("(3 * X ^ 2 + 5 : ℕ[X]).sum fun n a => n + a", "10"),
    ("(X ^ 2 + 1 : ℕ[X]).smeval (-3 : ℤ)", "10"),
    ("((X ^ 5 + X ^ 2 : ℤ[X]).natTrailingDegree, (0 : ℤ[X]).natTrailingDegree)", "(2, 0)"),
    ("((0 : ℤ[X]).trailingDegree = ⊤, (X ^ 3 + 7 * X : ℤ[X]).trailingCoeff)", "(true, 7)"),
    ("((2 * X ^ 2 + 3 : ℤ[X]).coeffList, (0 : ℤ[X]).coeffList)", "([2, 0, 3], [])"),
    ("(X ^ 4 - X ^ 2 - X + 1 : ℤ[X]).signVariations", "2"),
    ("ofFn 3 ![(1 : ℤ), 2, 0]", "2 * X + 1"),
    ("(X ^ 3 + 2 * X ^ 2 + 1 : ℤ[X]).eraseLead.divX", "2 * X"),
    ("reflect 2 (X ^ 3 + 5 : ℤ[X])", "X ^ 3 + 5 * X ^ 2"),
    ("(X ^ 3 + 5 * X : ℤ[X]).mirror", "5 * X ^ 3 + X"),
    ("contract 2 (X ^ 4 + X + 3 : ℤ[X])", "X ^ 2 + 3"),
    ("(X ^ 2 + X + 1 : ℤ[X]).scaleRoots 2", "X ^ 2 + 2 * X + 4"),
    ("hasseDeriv 2 (X ^ 4 + X : ℤ[X])", "6 * X ^ 2"),
    ("((-4 * X - 6 : ℤ[X]).content, (2 * X + 3 : ℤ[X]).IsPrimitive)", "(2, true)"),
    ("resultant (X - 2 : ℤ[X]) (X - 5)", "-3"),
    ("resultant (2 * X - 4 : ℤ[X]) (X ^ 3 + 1)", "72"),
    ("resultant (3 : ℤ[X]) X 0 2", "9"),
    ("(2 * X ^ 2 + 3 * X + 5 : ℤ[X]).discr", "-31"),
    ("((X ^ 3 - X - 1 : ℤ[X]).discr, (3 * X : ℤ[X]).discr, (5 : ℤ[X]).discr)", "(-23, 1, 1)"),
    ("((X ^ 2 + 1 : ℚ[X]).Separable, (X ^ 2 + 1 : (ZMod 2)[X]).Separable)", "(true, false)"),
    ("((0 : ℚ[X]).Separable, (2 : ℚ[X]).Separable)", "(false, true)"),
    ("(IsUnit (-1 : ℤ[X]), IsUnit (2 : ℤ[X]), IsUnit (0 : ℚ[X]))", "(true, false, false)"),
    ("(IsUnit (2 : ℚ[X]), IsUnit (X + 1 : ℚ[X]))", "(true, false)"),
    ("(IsCoprime (X ^ 2 - 1 : ℚ[X]) (X + 1), IsCoprime (X : ℚ[X]) (X + 2))", "(false, true)"),
    ("shiftedLegendre 2", "6 * X ^ 2 - 6 * X + 1"),
    ("dickson 1 (2 : ℤ) 3", "X ^ 3 - 6 * X"),
    ("(Chebyshev.C ℤ (-2), Chebyshev.S ℤ 2, Chebyshev.S ℤ (-3))", "(X ^ 2 - 2, X ^ 2 - 1, -X)"),
    ("bernsteinPolynomial ℤ 3 1", "3 * X ^ 3 - 6 * X ^ 2 + 3 * X"),
]

SERIES = [
    ("coeff 3 (binomialSeries ℚ (1 / 2 : ℚ))", "1/16"),
    ("coeff 3 (binomialSeries ℝ (-2 : ℤ))", "-4"),
    ("coeff 4 ((binomialSeries ℚ (-1 / 2 : ℚ)).subst (-4 * X : ℚ⟦X⟧))", "70"),
    ("coeff 2 ((X + X ^ 2 : ℚ⟦X⟧).subst (2 * X : ℚ⟦X⟧))", "4"),
    ("coeff 2 (subst (2 * X : ℚ⟦X⟧) (X + X ^ 2 : ℚ⟦X⟧))", "4"),
    ("coeff 2 ((exp ℚ).subst (2 * X) : ℚ⟦X⟧)", "2"),
    ("coeff 2 ((exp ℚ).subst (2 * X) * exp ℚ)", "9/2"),
    ("(coeff 4 (invOneSubPow ℤ 3).val, coeff 1 (invOneSubPow ℤ 0 : ℤ⟦X⟧))", "(15, 0)"),
    ("coeff 3 (invOfUnit (-1 + 2 * X : ℤ⟦X⟧) (-1))", "-8"),
    ("coeff 2 ((invOneSubPow ℤ 4)⁻¹).val", "6"),
    ("(IsUnit (X - 1 : ℤ⟦X⟧), IsUnit (X + 2 : ℤ⟦X⟧))", "(true, false)"),
    ("coeff 1 ((X ^ 3 : ℤ⟦X⟧).subst (2 + X : ℤ⟦X⟧))", "12"),
    ("(X ^ 3 ∣ sin ℚ - X, X ^ 4 ∣ sin ℚ - X, (0 : ℚ⟦X⟧) ∣ X)", "(true, false, false)"),
    ("coeff 2 (invOfUnit (2 - X : ℚ⟦X⟧) (Units.mk0 2 sorry))", "1/8"),
    ("(Units.mkOfMulEqOne (2 : ZMod 5) 3 sorry).inv", "3"),
    ("(coeff 5 (Ring.inverse (1 - X : ℤ⟦X⟧)), Ring.inverse (2 : ℤ))", "(1, 0)"),
    ("coeff 2 (invUnitsSub (-1 : ℤˣ))", "-1"),
    ("coeff 5 (sin ℚ * (cos ℚ)⁻¹)", "2/15"),
    ("(coeff 0 (log ℚ), coeff 4 (log ℚ), coeff 1 (logOf (exp ℚ)))", "(0, -1/4, 1)"),
    ("(order (sin ℚ - X) = 3, order (0 : ℤ⟦X⟧) = ⊤)", "(true, true)"),
    ("coeff 0 (divXPowOrder (cos ℚ - 1))", "-1/2"),
    ("coeff 6 (substInvOfIsUnit (X - X ^ 2 : ℤ⟦X⟧) sorry)", "42"),
    ("coeff 3 (substInv (2 * (exp ℚ - 1)))", "1/24"),
    ("(HasSubst (sin ℚ), HasSubst (cos ℚ))", "(true, false)"),
    ("coeff 4 largeSchroderSeries", "90"),
    ("(coeff 1 (bernoulliPowerSeries ℚ), coeff 1 (bernoulli'PowerSeries ℚ))", "(-1/2, 1/2)"),
    ("2 * coeff 2 ((exp ℚ).subst (C Polynomial.X * X : (Polynomial ℚ)⟦X⟧))", "X ^ 2"),
    ("coeff 2 (map Polynomial.C (1 + 3 * X ^ 2 : ℤ⟦X⟧))", "3"),
    ("coeff 3 (invOfUnit (1 - C Polynomial.X * X - X ^ 2 : (Polynomial ℤ)⟦X⟧) 1)", "X ^ 3 + 2 * X"),
    ("coeff 1 (map (Polynomial.evalRingHom (2 : ℤ)) (C (Polynomial.X ^ 3) * X))", "8"),
]


def value(namespace, expression):
    spec = parser.read_text(f"open {namespace}\ndef it := {expression}")
    assert spec.by_key["it"].problem is None
    return evaluate(spec, spec.by_key["it"], "python", None)


@pytest.mark.parametrize(("expression", "expected"), POLYNOMIALS)
def test_polynomial(expression, expected):
    assert value("Polynomial", expression) == expected


@pytest.mark.parametrize(("expression", "expected"), SERIES)
def test_series(expression, expected):
    assert value("PowerSeries", expression) == expected


@pytest.mark.parametrize(
    "expression",
    [
        "order (mk fun n => if n < 1000 then 0 else 1 : ℤ⟦X⟧)",
        "IsUnit (1 + 2 * Polynomial.X : Polynomial (ZMod 4))",
        "coeff 1 ((exp ℚ).subst (1 + X : ℚ⟦X⟧))",
        "(2 : ℤ⟦X⟧) ∣ mk fun _ => 1",
        "HasSubst (2 : (ZMod 4)⟦X⟧)",
        "coeff 1 (substInv (1 + X : ℚ⟦X⟧))",
    ],
)
def test_what_cannot_be_seen_is_unknown(expression):
    with pytest.raises(Undecided):
        value("PowerSeries", expression)
