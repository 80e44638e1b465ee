"""A user's engine: counts the ways up a staircase by listing them."""

from itertools import product

from preproof.engine import Engine

engine = Engine("stairs")


@engine.model("climbs : ℕ → ℕ", where=lambda stairs: stairs <= 12)
def climbs(stairs: int) -> int:
    walks = (walk for strides in range(stairs + 1) for walk in product((1, 2), repeat=strides))
    return sum(sum(walk) == stairs for walk in walks)
