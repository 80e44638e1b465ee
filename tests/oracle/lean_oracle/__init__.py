"""Real Lean as the oracle: questions, and the ways to put them to Lean and to preproof."""
