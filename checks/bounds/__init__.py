"""Where the solutions of a condition lie: derived from its terms, computed at run time."""
