"""From a condition's terms to a term that computes a region."""
