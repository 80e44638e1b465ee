"""One large statement on several cores."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from ..results import Result
from .jobs import Job, Runner

PROBE = 0.2
"""The share of the budget in which a statement must finish to count as small."""


def run_split(runner: Runner, job: Job, parts: int) -> Result:
    """Runs the job briefly as a whole, and only if that is not enough, in parts."""
    probe = runner.run(replace(job, share=PROBE))
    if probe.stopped != "budget" and probe.verdict != "inconclusive":
        return probe
    if probe.stopped == "killed":
        return probe
    pieces = [replace(job, share=1 - PROBE, part=part, parts=parts) for part in range(parts)]
    with ThreadPoolExecutor(parts) as threads:
        results = list(threads.map(runner.run, pieces))
    if any(result.stopped == "killed" for result in results):
        return next((result for result in results if result.verdict == "refuted"), probe)

    from ..search import merge

    merged = merge(results)
    # The engine and the diagnosis ran in the probe, and in a part that found a counterexample.
    alike = (
        result
        for result in (*results, probe)[::-1]
        if (result.verdict, result.counterexample) == (merged.verdict, merged.counterexample)
    )
    donor = next(alike, results[0])
    outdated = ["no-witness"] + ["degenerate"] * (merged.cases > donor.cases)
    merged.findings += [finding for finding in donor.findings if finding.kind not in outdated]
    merged.engine, merged.causes = donor.engine, donor.causes
    return merged
