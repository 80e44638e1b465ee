"""Finite sets, multisets and sets, with their sums, bounds and bijections."""
