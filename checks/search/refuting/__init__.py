"""From a case that seems to fail to a counterexample: shrunk, replayed and explained."""
