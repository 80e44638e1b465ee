"""Mathlib's discrete mathematics: finite sets, sets, number theory, permutations and graphs."""
