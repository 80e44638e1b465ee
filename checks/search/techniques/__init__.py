"""Ways to look for a case that fails."""
