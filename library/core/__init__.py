"""Logic, numbers, lists and functions: what Lean has itself, and the basics of Mathlib."""
