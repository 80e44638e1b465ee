"""The values that one variable takes."""
