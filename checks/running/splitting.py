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
    if merged.verdict == probe.verdict:  # only the probe saw a whole range, and ran the engine
        kinds = {finding.kind for finding in merged.findings} | {"no-witness"}
        merged.findings += [finding for finding in probe.findings if finding.kind not in kinds]
        merged.engine = probe.engine
    return merged
