"""A whole run: every chosen declaration gets exactly one result."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import replace
from threading import BoundedSemaphore

from ...spec.cache import Cache
from ...spec.depth import deep_recursion
from ...spec.document import Declaration, Finding, Obstacle, Problem, Spec
from ..engines.binding import bind
from ..options import Options
from ..results import Kind, Result, Results
from .jobs import Job, JobMaker, Runner
from .pool import Pool, usable_cores
from .remembered import recall, remember
from .selection import select
from .splitting import parts_for, run_split

Progress = Callable[[int, int], None]
"""Told how many declarations are done, of how many."""


@deep_recursion()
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
    each: Callable[[Result], None] | None = None,
) -> Results:
    """Checks the statements of a spec, in worker processes.

    `only` (globs), `status`, `keys` and `shard` (I of N, from 1) each narrow the run. `jobs`
    defaults to every core; a `runner` replaces it, and is the caller's to close. After Ctrl-C the
    results are marked `interrupted`, and what was not reached is `inconclusive`. `each` is called
    with every result as soon as it is decided.
    """
    options = options or Options()
    chosen = select(spec, only, status, keys, shard)
    bindings = bind(spec, options.engine_files)
    maker = JobMaker(spec, options, bindings)
    pool = runner or Pool(jobs or usable_cores())
    done: dict[str, Result] = {}
    interrupted = False
    try:
        if progress:
            progress(0, len(chosen))
        with closing(Checking(pool, cache)) as checking:
            for result in checking.results(maker, chosen):
                done[result.key] = result
                if each:
                    each(result)
                if progress:
                    progress(len(done), len(chosen))
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if runner is None:
            pool.close()
    unreached = Result("", verdict="inconclusive", reason="the run was interrupted first")
    results = [done.get(d.key) or _described(unreached, d) for d in chosen]
    warnings = spec.warnings + bindings.warnings
    return Results(results, spec.title, list(spec.nodes), warnings, interrupted)


class Checking:
    """Keeps a runner busy with declarations, which may come from any number of specs."""

    def __init__(self, runner: Runner, cache: Cache | None) -> None:
        self._runner = runner
        self._cache = cache
        self._slots = BoundedSemaphore(runner.slots)
        self._threads = ThreadPoolExecutor(runner.slots)

    def start(self, maker: JobMaker, declaration: Declaration) -> Future[Result]:
        """It is done at once if none of it could be read, or the cache has its result."""
        if declaration.problem and declaration.type is None:
            known = _unread(declaration.problem)
        else:
            job = maker.job(declaration)
            key = maker.cache_key(job) if self._cache else ""
            known = recall(self._cache, key, job) if self._cache else None
            if known is None:
                return self._threads.submit(self._check, declaration, job, key)
        future: Future[Result] = Future()
        future.set_result(_described(known, declaration))
        return future

    def results(self, maker: JobMaker, chosen: Sequence[Declaration]) -> Iterator[Result]:
        """Each as soon as it is decided."""
        running: list[Future[Result]] = []
        for declaration in chosen:
            future = self.start(maker, declaration)
            if future.done():
                yield future.result()
            else:
                running.append(future)
        yield from (future.result() for future in as_completed(running))

    def _check(self, declaration: Declaration, job: Job, key: str) -> Result:
        parts = parts_for(job.options) if declaration.kind == "theorem" else 1
        result = run_split(self._run, job, parts) if parts > 1 else self._run(job)
        if self._cache:
            remember(self._cache, key, job, result)
        return _described(result, declaration)

    def _run(self, job: Job) -> Result:
        with self._slots:
            return self._runner.run(job)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _unread(problem: Problem) -> Result:
    where = f" (line {problem.line}, column {problem.column})" if problem.line else ""
    result = Result("", verdict=problem.kind, reason=problem.message + where)
    result.internal = problem.internal
    if problem.kind == "unsupported":
        result.obstacle = problem.obstacle or Obstacle("other", problem.message)
    return result


def _described(result: Result, declaration: Declaration) -> Result:
    """Adds all that a result takes from its declaration, and that workers and the cache lack."""
    is_statement = declaration.kind == "theorem"
    findings = [*declaration.findings, *result.findings]
    if any(finding.kind == Kind.ASSUMED for finding in result.findings):  # these say which engine
        findings = [f for f in declaration.findings if f.kind != Kind.ASSUMED] + result.findings
    findings = [
        replace(finding, minor=False) if finding.kind == "lean-version" else finding
        for finding in findings
        if finding.kind != "lean-version" or result.verdict == "refuted"
    ]
    if result.verdict == "refuted" and declaration.status == "proved":
        why = "the proof is stale, or rests on `sorry` or an axiom, or preproof is wrong"
        findings.append(Finding(Kind.PROOF_CONFLICT, f"it is marked proved but refuted: {why}"))
    described = replace(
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
        column=declaration.column,
        lean_status=declaration.lean_status,
    )
    return described if declaration.row is None else _at_row(described, declaration)


def _at_row(result: Result, declaration: Declaration) -> Result:
    """Whatever the row's Lean holds stands at one line of the data set."""
    line = declaration.row_line
    causes = [
        replace(c, line=line, column=0) if c.file == result.file else c for c in result.causes
    ]
    findings = [replace(finding, line=0, column=0) for finding in result.findings]
    return replace(
        result, row=declaration.row, line=line, column=1, causes=causes, findings=findings
    )
