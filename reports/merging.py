"""Joins the results of several runs, such as the shards of one check."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..checks.results import Result, Results, Selection
from .summary import DECIDED


def merge(runs: Sequence[Results]) -> Results:
    """One result per declaration, in source order.

    Where two runs hold the same statement, a refutation wins, and then the one with more cases.
    """
    if len(runs) == 1:
        return runs[0]
    best: dict[tuple[str, int, str], Result] = {}
    for result in (result for run in runs for result in run.results):
        place = (result.file, result.line, result.name)
        if place not in best or _weight(result) > _weight(best[place]):
            best[place] = result
    rank = _file_ranks(runs)
    return Results(
        results=sorted(best.values(), key=lambda result: (rank[result.file], result.line)),
        title=next((run.title for run in runs if run.title), ""),
        nodes=list(dict.fromkeys(node for run in runs for node in run.nodes)),
        warnings=list(dict.fromkeys(warning for run in runs for warning in run.warnings)),
        interrupted=any(run.interrupted for run in runs),
        selection=_joined([run.selection for run in runs]),
    )


def _joined(selections: Sequence[Selection]) -> Selection:
    """Shards of one selection add up. Of different selections, the widest stands for the rest."""
    widest = min(selections, key=lambda each: (each.left_out, each.of - len(each.shards)))
    alike = [each for each in selections if replace(each, shards=widest.shards) == widest]
    return replace(widest, shards=sorted({shard for each in alike for shard in each.shards}))


def _weight(result: Result) -> tuple[int, ...]:
    decided = result.verdict in DECIDED
    return (result.verdict == "refuted", result.cases, decided, len(result.findings))


def _file_ranks(runs: Sequence[Results]) -> dict[str, int]:
    """Orders the files as the runs do, and by name where the runs are silent or disagree."""
    later: dict[str, set[str]] = {}
    for run in runs:
        files = list(dict.fromkeys(result.file for result in run.results))
        for file in files:
            later.setdefault(file, set())
        for first, second in pairwise(files):
            later[first].add(second)
    waiting = Counter(file for followers in later.values() for file in followers)
    free = sorted(file for file in later if not waiting[file])
    order: list[str] = []
    while free:
        order.append(heapq.heappop(free))
        for follower in later[order[-1]]:
            waiting[follower] -= 1
            if not waiting[follower]:
                heapq.heappush(free, follower)
    order += sorted(later.keys() - order)
    return {file: index for index, file in enumerate(order)}
