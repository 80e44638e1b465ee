"""Matrices, polynomials, power series and units."""
