"""Compares a run with a baseline, which is the results file of an earlier run."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from ...checks.results import Result, Results
from ...reports.alerts import Alert, node_alerts, result_alerts
from ...reports.summary import DECIDED
from ...reports.view import Comparison


def compare(
    results: Results,
    baseline: Results,
    failures: Sequence[Alert],
    fail_on: frozenset[str],
    partial: bool,
) -> Comparison:
    """A failure is old if the baseline has the same kind on the same declaration."""
    pairs = _pairs(baseline.results, results.results, partial)
    kinds_before = {id(now): {a.kind for a in result_alerts(before)} for before, now in pairs}
    missing_before = {(a.name, a.message) for node in baseline.nodes for a in node_alerts(node)}
    comparison = Comparison()
    for alert in failures:
        if alert.result is None:
            old = (alert.name, alert.message) in missing_before
        else:
            old = alert.kind in kinds_before.get(id(alert.result), ())
        (comparison.old if old else comparison.new).append(alert)
    successors = {id(before): now for before, now in pairs}
    for before in baseline.results:
        if now := successors.get(id(before)):
            _note_change(before, now, fail_on, comparison)
        elif before.verdict in DECIDED and not partial:
            comparison.unchecked.append(f"{before.name}: was {before.verdict}, now absent")
    return comparison


def _note_change(
    before: Result, now: Result, fail_on: frozenset[str], comparison: Comparison
) -> None:
    """Only a statement that is now confirmed counts as fixed: breaking it repairs nothing."""
    if before.verdict in DECIDED and now.verdict not in (*DECIDED, None):
        comparison.unchecked.append(f"{now.name}: was {before.verdict}, now {now.verdict}")
    elif now.verdict in ("confirmed", None):
        remaining = {alert.kind for alert in result_alerts(now)}
        gone = dict.fromkeys(
            alert.kind
            for alert in result_alerts(before)
            if alert.kind not in remaining
            and (alert.named_by(fail_on) or alert.kind in ("refuted", "vacuous"))
        )
        if gone:
            comparison.fixed.append(f"{now.name}: no longer {', '.join(gone)}")


def _pairs(
    before: Sequence[Result], now: Sequence[Result], partial: bool
) -> list[tuple[Result, Result]]:
    """Each declaration with its earlier self. Lines never count, since any edit moves them.

    The text comes first because anonymous statements are named after their position. A name
    follows its declaration to another file, unless the run is partial: the old file may then
    still hold a namesake that was not checked.
    """
    identities: list[Callable[[Result], Hashable]] = [
        lambda result: (result.file, result.text or result.name),
        lambda result: (result.file, result.name),
        lambda result: (result.name, result.text if partial else ""),
    ]
    pairs: list[tuple[Result, Result]] = []
    for identity in identities:
        waiting: dict[Hashable, list[Result]] = {}
        for result in before:
            waiting.setdefault(identity(result), []).append(result)
        for result in now:
            if earlier := waiting.get(identity(result)):
                same_name = (i for i, other in enumerate(earlier) if other.name == result.name)
                pairs.append((earlier.pop(next(same_name, 0)), result))
        paired = {id(result) for pair in pairs for result in pair}
        before = [result for result in before if id(result) not in paired]
        now = [result for result in now if id(result) not in paired]
    return pairs
