"""The cases that have passed, so that none is counted twice.

`(3, [1, 2])` is found by its hash. But all sets, graphs and functions on ℕ hash alike, so a new one
is compared with each earlier one. That is paid for, or 10,000 of them would take minutes.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from ....library.values import Undecided
from ....library.work import spend

COMPARISON_UNITS = 40
"""The work of finding that two such values differ, beside what their equality spends itself."""


class Seen:
    """Holds the identities of cases. None, the identity of a case that has none, is never seen."""

    def __init__(self, identities: Iterable[object] = ()) -> None:
        self._by_hash: dict[int, list[object]] = {}
        for identity in identities:
            self.add(identity)

    def __contains__(self, identity: object) -> bool:
        """A case that cannot be told from an earlier one counts as new."""
        for earlier in () if identity is None else self._by_hash.get(hash(identity), ()):
            with suppress(Undecided):
                if earlier == identity:
                    return True
            spend(COMPARISON_UNITS)
        return False

    def add(self, identity: object) -> bool:
        """Whether it is new."""
        if identity in self:
            return False
        if identity is not None:
            self._by_hash.setdefault(hash(identity), []).append(identity)
        return True
