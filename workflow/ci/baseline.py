"""Compares a run with a baseline."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from ...checks.results import Results
from ...reports.alerts import Alert, is_named
from ...reports.baseline import Baseline, EntryRecord, Record, record
from ...reports.summary import DECIDED
from ...reports.view import Comparison


def compare(
    results: Results,
    baseline: Baseline,
    failures: Sequence[Alert],
    fail_on: frozenset[str],
    partial: bool,
) -> Comparison:
    """A failure is old if the baseline has the same kind on the same declaration, not rewritten."""
    records = {id(result): record(result) for result in results.results}
    pairs = _pairs(baseline.declarations, list(records.values()), partial)
    kinds_before = {
        id(now): before.kinds for before, now in pairs if before.digest in ("", now.digest)
    }
    on_entries = set(baseline.entries)
    comparison = Comparison()
    for alert in failures:
        if alert.result is None:
            old = EntryRecord(alert.name, alert.message) in on_entries
        else:
            old = alert.kind in kinds_before.get(id(records[id(alert.result)]), ())
        (comparison.old if old else comparison.new).append(alert)
    successors = {id(before): now for before, now in pairs}
    for before in baseline.declarations:
        if now := successors.get(id(before)):
            _note_change(before, now, fail_on, comparison)
        elif before.verdict in DECIDED and not partial:
            comparison.unchecked.append(f"{before.name}: was {before.verdict}, now absent")
    return comparison


def _note_change(
    before: Record, now: Record, fail_on: frozenset[str], comparison: Comparison
) -> None:
    """Only a statement that is now confirmed counts as fixed: breaking it repairs nothing."""
    if before.verdict in DECIDED and now.verdict not in (*DECIDED, None):
        comparison.unchecked.append(f"{now.name}: was {before.verdict}, now {now.verdict}")
    elif now.verdict in ("confirmed", None):
        notable = fail_on | {"refuted", "vacuous"}
        gone = [kind for kind in before.kinds if kind not in now.kinds and is_named(kind, notable)]
        if gone:
            comparison.fixed.append(f"{now.name}: no longer {', '.join(gone)}")


def _pairs(
    before: Sequence[Record], now: Sequence[Record], partial: bool
) -> list[tuple[Record, Record]]:
    """Each declaration with its earlier self. Lines never count, since any edit moves them.

    They are paired by file and text, since examples are named after their position; then by file
    and name; then by name alone. In a partial run the last needs the same text too, as the old
    file may still hold a namesake that was not checked.
    """
    identities: list[Callable[[Record], Hashable]] = [
        lambda each: (each.file, each.digest or each.name),
        lambda each: (each.file, each.name),
        lambda each: (each.name, each.digest if partial else ""),
    ]
    pairs: list[tuple[Record, Record]] = []
    for identity in identities:
        waiting: dict[Hashable, list[Record]] = {}
        for each in before:
            waiting.setdefault(identity(each), []).append(each)
        for each in now:
            if earlier := waiting.get(identity(each)):
                same_name = (i for i, other in enumerate(earlier) if other.name == each.name)
                pairs.append((earlier.pop(next(same_name, 0)), each))
        paired = {id(each) for pair in pairs for each in pair}
        before = [each for each in before if id(each) not in paired]
        now = [each for each in now if id(each) not in paired]
    return pairs
