"""Real functions as formulas: building, differentiating and evaluating them."""
