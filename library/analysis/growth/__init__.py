"""How a formula behaves as its variable grows. Every limit is turned into this one case."""
