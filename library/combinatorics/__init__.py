"""Counting, permutations, partitions and graphs."""
