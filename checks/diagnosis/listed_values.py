"""A definition's values, against those that its doc comment lists.

    /-- The first values are 1, 1, 2, 5, 14. -/
    def c (n : ℕ) : ℕ := (2 * n).choose n / (n + 2)

The list may start at 0, 1 or a little later. For a predicate, it is a list of the first numbers
that have the property.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...library.traits import traits_of
from ...library.values import Undecided, Unsupported
from ...spec.document import Finding
from ...spec.number_lists import NUMBER_LIST
from ...spec.terms import BOOL, NAT, PROP
from ..logic.calls import general_call
from ..results import Kind
from ..search.cases import attempt
from .subject import Subject

MOST_LISTED = 12
"""As many as a definition's table shows."""
LATEST_START = 3
"""Sequences are indexed from 0, 1 or 2, and now and then from 3."""
LARGEST_MEMBER = 10_000
"""A predicate is tested at every number up to the largest that is listed."""
SHARE = 0.2
"""Of the budget. Few definitions list their values."""

_ANNOUNCED = re.compile(
    r"(?i:(?:first|initial)(?: \w+)? (?:values|terms|ones|examples|members)(?: are)?"
    r"|(?:sequence|it) (?:begins|starts)(?: with)?)[\s:$`]*$"
)


def mismatched_values(subject: Subject) -> Iterator[Finding]:
    prose = subject.declaration.prose
    found = NUMBER_LIST.search(prose)
    binders, call, result = general_call(subject.declaration)
    if found is None or [binder.type for binder in binders] != [NAT]:
        return
    listed = [int(word.replace("−", "-")) for word in found[0].split(",")][:MOST_LISTED]
    is_predicate = result in (PROP, BOOL)
    if not (traits_of(result).whole or (is_predicate and max(listed) <= LARGEST_MEMBER)):
        return
    computed: list[tuple[int, int]] = []

    def compute() -> None:
        function = subject.program.compile(call, binders).function
        for n in range(max(listed) + 1 if is_predicate else len(listed) + LATEST_START):
            value = function(n)
            computed.extend([(n, n)] * bool(value) if is_predicate else [(n, value)])

    with suppress(Undecided, Unsupported):
        is_whole = attempt(lambda: compute() or True, subject.options.budget * SHARE)
        is_announced = bool(_ANNOUNCED.search(prose[: found.start()]))
        if is_whole and (message := _difference(listed, computed, is_announced, is_predicate)):
            yield Finding(Kind.PROSE_MISMATCH, message)


def _difference(
    listed: Sequence[int], computed: Sequence[tuple[int, int]], is_announced: bool, is_set: bool
) -> str:
    """Unless the words say that these are its values, most of them must be."""
    values = [value for _, value in computed]
    if is_set:
        wrong = sorted({*listed} ^ {value for value in values if value >= min(listed)})
        if not wrong or not (is_announced or len(wrong) * 3 <= len(listed)):
            return ""
        said, found = ("lists", "false") if wrong[0] in listed else ("leaves out", "true")
        return f"the prose {said} {wrong[0]}, where the definition is {found}"

    def misses(start: int) -> list[int]:
        return [place for place, value in enumerate(listed) if values[start + place] != value]

    start = min(range(LATEST_START + 1), key=lambda start: len(misses(start)))
    wrong = misses(start)
    if not wrong or not (is_announced or len(wrong) * 3 <= len(listed)):
        return ""
    theirs = ", ".join(map(str, values[start : start + len(listed)]))
    return (
        f"the prose lists {', '.join(map(str, listed))} where the definition gives {theirs};"
        f" they first differ at {start + wrong[0]}"
    )
