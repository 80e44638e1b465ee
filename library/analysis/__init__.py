"""ℝ and ℂ, with their elementary functions."""
