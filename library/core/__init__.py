"""What Lean has without Mathlib: logic, numbers, lists and functions."""
