"""At run time, the primes that tell finite groups' `p`-subgroups apart."""

from __future__ import annotations

from ....library.base import LeanType
from .region import EVERYTHING, Region


def primes_up_to_order(*groups: LeanType) -> Region:
    """It holds a prime beyond the order of each group, by Bertrand's postulate."""
    if not all(group.finite for group in groups):
        return EVERYTHING
    return Region(0, 2 * max(group.cardinality() for group in groups))
