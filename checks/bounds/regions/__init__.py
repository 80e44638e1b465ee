"""Regions at run time: the values among which a condition's solutions lie."""
