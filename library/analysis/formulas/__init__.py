"""Real functions as formulas: building them, reading them from terms, and evaluating them."""
