"""Derivatives, sums and integrals of formulas, exactly or within a rigorous ball."""
