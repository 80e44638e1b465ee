"""Elementary number theory, and the number types beyond ℕ, ℤ and ℚ."""
