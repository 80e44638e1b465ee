"""One large statement in parts, which idle cores can share. The split never depends on the cores.

With `--parts 4`, a short run of the whole comes first. If that is not enough, each of four parts
concludes every fourth case, within the budget, and their tallies are merged.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from ..options import Options
from ..results import Kind, Result, Stop, without_tally
from .jobs import Job

PROBE, LONGEST_PROBE = 0.2, 3.0
"""A statement that is done within this share of the budget, or so many seconds, is not split."""
LONG_BUDGET = 20.0
"""With `--max-size` and this many seconds, the user waits for a range and the budget is a cap."""
LONG_PARTS = 2
"""Each part goes through all the hypotheses again, so more parts pay only where cores are idle."""


def parts_for(options: Options) -> int:
    is_long = options.max_size is not None and options.budget >= LONG_BUDGET
    return options.parts or (LONG_PARTS if is_long else 1)


def run_split(run: Callable[[Job], Result], job: Job, parts: int) -> Result:
    """Runs the job briefly as a whole, and only if that is not enough, in parts."""
    share = min(PROBE, LONGEST_PROBE / max(job.options.budget, LONGEST_PROBE))
    probe = run(replace(job, share=share))
    if probe.stopped.is_by_clock or (
        probe.stopped != Stop.BUDGET and probe.verdict != "inconclusive"
    ):
        return probe
    pieces = [replace(job, share=1 - share, part=part, parts=parts) for part in range(parts)]
    with ThreadPoolExecutor(parts) as threads:
        results = list(threads.map(run, pieces))
    alone = next((_refutation(result) for result in results if result.verdict == "refuted"), probe)
    if ended := [result.stopped for result in results if result.stopped.is_by_clock]:
        return replace(alone, stopped=ended[0])
    from ..search import merge

    if (merged := merge(results)) is None:
        return alone
    # The engine and the diagnosis ran in the probe, and in a part that found a counterexample.
    alike = (
        result
        for result in (*results, probe)[::-1]
        if (result.verdict, result.counterexample) == (merged.verdict, merged.counterexample)
    )
    donor = next(alike, results[0])
    outdated = {Kind.NO_WITNESS, Kind.UNREACHED, *(finding.kind for finding in merged.findings)}
    if merged.cases > donor.cases:
        outdated |= {Kind.DEGENERATE, Kind.THIN}
    merged.findings += [finding for finding in donor.findings if finding.kind not in outdated]
    merged.engine, merged.causes = donor.engine, donor.causes
    return merged


def _refutation(part: Result) -> Result:
    """A part's counterexample stands by itself. Its range has the other parts' gaps."""
    return replace(without_tally(part), complete={}, size=None)
