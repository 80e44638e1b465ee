"""At run time, the primes that tell finite groups' `p`-subgroups apart.

For a group of order 6 the region ends at 12. It holds 2, 3 and 5, and 7 for all larger primes.
"""

from __future__ import annotations

from ....library.base import LeanType
from .region import EVERYTHING, Region


def primes_up_to_order(*groups: LeanType) -> Region:
    """It holds a prime beyond the order of each group, by Bertrand's postulate."""
    if not all(group.finite for group in groups):
        return EVERYTHING
    return Region(0, 2 * max(group.cardinality() for group in groups))
