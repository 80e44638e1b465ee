"""ℝ and ℂ, their elementary functions, and limits, series, derivatives and integrals."""
