"""The parts of a split search, put together again.

Under `--parts 2`, one part concludes `n` = 0, 2, 4, … and the other `n` = 1, 3, 5, …. Each hands
over its tallies, and `merge` judges their sum as if one search had seen it all.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ....spec.records import from_plain
from ...results import Part, Result, without_tally
from .tally import Tally, joined
from .verdicts import judge


@dataclass(frozen=True)
class Tallies:
    claims: list[Tally]
    texts: list[str]
    """Of each claim that was searched, which may be one that took the place of another."""
    open_answer: bool


def merge(results: Sequence[Result]) -> Result | None:
    """The result of a statement, from those of all the parts of its search.

    None if they did not search the same claims, as when only one took a conjunction apart.
    """
    first = results[0]
    merged = Result(first.name, first.kind, first.status, first.file, first.line, key=first.key)
    for result in results:
        if not isinstance(result, Part) or result.tally is None:
            return without_tally(result)
    parts = [from_plain(Tallies, r.tally) for r in results if isinstance(r, Part)]
    # A part that found a counterexample has no tally for the claims after it.
    if any(len(set(texts)) > 1 for texts in zip(*(part.texts for part in parts), strict=False)):
        return None
    claims = [joined(each) for each in zip(*(part.claims for part in parts), strict=False)]
    judge(merged, claims, parts[0].open_answer)
    return merged
