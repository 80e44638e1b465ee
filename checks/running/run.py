"""A whole run: every chosen declaration gets exactly one result."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from threading import BoundedSemaphore

from ...spec.cache import Cache
from ...spec.document import Declaration, Finding, Problem, Spec
from ..engines.binding import bind
from ..options import Options
from ..results import Result, Results
from .jobs import Job, JobMaker, Runner
from .pool import Pool, usable_cores
from .remembered import recall, remember
from .selection import select
from .splitting import parts_for, run_split

Progress = Callable[[int, int], None]
"""Told how many declarations are done, of how many."""


def check(
    spec: Spec,
    options: Options | None = None,
    *,
    only: Sequence[str] = (),
    status: str = "all",
    keys: Collection[str] | None = None,
    shard: tuple[int, int] = (1, 1),
    jobs: int | None = None,
    cache: Cache | None = None,
    runner: Runner | None = None,
    progress: Progress | None = None,
) -> Results:
    """Checks the statements of a spec, in worker processes.

    `only` (globs), `status`, `keys` and `shard` (I of N, from 1) each narrow the run. `jobs`
    defaults to every core; a `runner` replaces it, and is the caller's to close. After Ctrl-C the
    results are marked `interrupted`, and what was not reached is `inconclusive`.
    """
    options = options or Options()
    chosen = select(spec, only, status, keys, shard)
    bindings = bind(spec, options.engine_files)
    run = _Run(JobMaker(spec, options, bindings), cache)
    pool = runner or Pool(jobs or usable_cores())
    interrupted = False
    try:
        run.complete(chosen, pool, progress or (lambda done, total: None))
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if runner is None:
            pool.close()
    unreached = Result("", verdict="inconclusive", reason="the run was interrupted first")
    results = [_described(run.done.get(each.key, unreached), each) for each in chosen]
    warnings = spec.warnings + bindings.warnings
    return Results(results, spec.title, list(spec.nodes), warnings, interrupted)


class _Run:
    def __init__(self, maker: JobMaker, cache: Cache | None) -> None:
        self._maker = maker
        self._cache = cache
        self.done: dict[str, Result] = {}

    def complete(self, chosen: Sequence[Declaration], runner: Runner, progress: Progress) -> None:
        waiting = [(each, job) for each in chosen if (job := self._job_unless_known(each))]
        slots = BoundedSemaphore(runner.slots)

        def run(job: Job) -> Result:
            with slots:
                return runner.run(job)

        progress(len(self.done), len(chosen))
        threads = ThreadPoolExecutor(runner.slots)
        try:
            futures = {threads.submit(self._run, run, each, job): each for each, job in waiting}
            for future in as_completed(futures):
                self.done[futures[future].key] = future.result()
                progress(len(self.done), len(chosen))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _job_unless_known(self, declaration: Declaration) -> Job | None:
        if declaration.problem:
            self.done[declaration.key] = _unread(declaration.problem)
            return None
        job = self._maker.job(declaration)
        if self._cache and (result := recall(self._cache, self._maker.cache_key(job), job)):
            self.done[declaration.key] = result
            return None
        return job

    def _run(self, run: Callable[[Job], Result], declaration: Declaration, job: Job) -> Result:
        parts = parts_for(job.options) if declaration.kind == "theorem" else 1
        result = run_split(run, job, parts) if parts > 1 else run(job)
        if self._cache:
            remember(self._cache, self._maker.cache_key(job), job, result)
        return result


def _unread(problem: Problem) -> Result:
    where = f" (line {problem.line}, column {problem.column})" if problem.line else ""
    return Result(
        "", verdict=problem.kind, reason=problem.message + where, internal=problem.internal
    )


def _described(result: Result, declaration: Declaration) -> Result:
    """Adds all that a result takes from its declaration, and that workers and the cache lack."""
    is_statement = declaration.kind == "theorem"
    findings = [*declaration.findings, *result.findings]
    if any(finding.kind == "assumed" for finding in result.findings):  # these say which engine
        findings = [f for f in declaration.findings if f.kind != "assumed"] + result.findings
    if result.verdict == "refuted" and declaration.status == "proved":
        why = "the proof is stale, or rests on `sorry` or an axiom, or preproof is wrong"
        findings.append(Finding("proof-conflict", f"it is marked proved but refuted: {why}"))
    return replace(
        result,
        name=declaration.name,
        key=declaration.key,
        kind="theorem" if is_statement else "definition",
        verdict=result.verdict if is_statement else None,
        internal=result.internal and is_statement,
        findings=[finding for finding in findings if finding.kind not in declaration.allowed],
        status=declaration.status,
        file=declaration.file,
        line=declaration.line,
        known=declaration.known,
        title=declaration.title,
        prose=declaration.prose,
        sources=list(declaration.sources),
        attributes=list(declaration.attributes),
        text=declaration.text,
        uses=list(declaration.uses),
        depends_on=list(declaration.depends_on),
    )
