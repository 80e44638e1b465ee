"""Which file of Mathlib declares what: found once per checkout, without parsing, and cached.

The index only says where to look. What a name means is always read from the file itself. This
folder uses nothing else of the parser, so that the cached index outlives changes to the rest.
"""

from .checkout import Checkout
from .lookup import Index, Name

__all__ = ["Checkout", "Index", "Name"]
