"""Tags, which say whose entry in the table of remembered calls it is.

The table outlives a statement, so no tag is ever used twice. But a tag's low bits count from 0 in
each program, and only they choose an entry's place. So which entries push each other out, and with
that the counted work, does not depend on what the process checked before.
"""

from __future__ import annotations

from itertools import count

PLACING = (1 << 16) - 1
"""The bits of a tag that choose a place."""

_starts = count(-1 << 40, -1 << 40)
"""These tags are negative, and those that a kernel makes as it runs are positive."""
_tags = count(next(_starts))


def start_program() -> None:
    global _tags
    _tags = count(next(_starts))


def lasting_tag() -> int:
    """For a closed function, whose entries stay good from one run to the next."""
    return next(_tags)
