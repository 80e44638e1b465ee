"""Tests a law on every value of finite types, and on the first few of infinite ones."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice, product

from .base import LeanType
from .values import Undecided, for_all
from .work import counted

PROBED_POINTS = 6
"""How many values of an infinite type are tried. They can only show that a law fails."""


def always(law: Callable[..., bool], *types: LeanType) -> bool:
    """Whether a law holds with one value of each type."""
    pools = [T.values if T.finite else islice(T.elements(), PROBED_POINTS) for T in types]
    if not for_all(counted(product(*pools), 10), lambda case: law(*case)):
        return False
    if not all(T.finite for T in types):
        raise Undecided("a law was tested on only a few values of an infinite type")
    return True
