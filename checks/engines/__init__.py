"""Engines beside Lean definitions: binding, comparison and the second pass."""
