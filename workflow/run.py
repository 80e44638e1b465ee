"""From paths to results: read, select, check."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..checks import Options, Result, Results, check
from ..checks.results import Selection
from ..checks.running.jobs import Runner
from ..checks.running.pool import Pool, usable_cores
from ..checks.running.run import Progress
from ..checks.running.selection import select_statements
from ..spec.cache import Cache, default_folder
from ..spec.document import Spec
from ..spec.errors import InputError
from ..spec.processes import Processes

if TYPE_CHECKING:
    from ..parser import Reading

WORKER = f"{__package__}.worker"


@dataclass
class Request:
    """What to check, and with what."""

    paths: list[str]
    extra: list[str] = field(default_factory=list[str])
    """Lean files with definitions that the input uses but lacks."""
    options: Options = field(default_factory=Options)
    only: list[str] = field(default_factory=list[str])
    status: str = "all"
    changed_since: str | None = None
    shard: tuple[int, int] = (1, 1)
    jobs: int | None = None
    scheduler: str | None = None
    cached: bool = True
    mathlib: str | None = None
    """A checkout of Mathlib, in place of the one in the project's `.lake/packages`."""
    lean_version: str | None = None
    """The release of Lean that the input is written for, in place of its `lean-toolchain`."""
    fields: list[str] = field(default_factory=list[str])
    """Where a data set's rows hold their parts, as in `statement=code`."""
    narrow: Callable[[Spec, set[str] | None], set[str]] | None = None
    """Gives the keys to check, from those that have changed if that was asked."""

    @property
    def cache(self) -> Cache | None:
        return Cache(default_folder()) if self.cached else None

    @property
    def cores(self) -> int:
        return self.jobs or usable_cores()

    @property
    def partial(self) -> bool:
        """Whether statements of the input may be left out."""
        return bool(self.only or self.status != "all" or self.changed_since or self.shard[1] > 1)


def start_reading(request: Request) -> Reading:
    from ..parser import Reading

    return Reading(
        *request.paths,
        extra=request.extra,
        mathlib=request.mathlib,
        lean_version=request.lean_version,
        fields=request.fields,
    )


def read(request: Request) -> Spec:
    return start_reading(request).spec(request.cores, request.cache)


@contextmanager
def workers(request: Request) -> Generator[Runner]:
    """Start them before reading the input, so that they warm up meanwhile."""
    if request.scheduler:
        from ..checks.running.cluster import Cluster

        runner: Runner = Cluster(request.scheduler)
    else:
        runner = Pool(request.cores, Processes(request.cores, WORKER))
    with closing(runner):
        yield runner


def readers(request: Request, runner: Runner) -> Processes | int:
    """The workers that check also read. A cluster's machines do not have the files."""
    return runner.processes if isinstance(runner, Pool) else request.cores


def run(
    request: Request,
    progress: Progress | None = None,
    choose: Callable[[Spec], set[str]] | None = None,
    each: Callable[[Result], None] | None = None,
) -> tuple[Spec, Results]:
    """`choose` gives the keys to check, in place of the request's own selection."""
    with workers(request) as runner:
        reading = start_reading(request)
        spec = reading.spec(readers(request, runner), request.cache)
        if choose is None:
            require_statements(spec, request)
        keys = choose(spec) if choose else _changed(spec, request)
        keys = request.narrow(spec, keys) if request.narrow else keys
        results = check(
            spec,
            request.options,
            only=[] if choose else request.only,
            status="all" if choose else request.status,
            keys=keys,
            shard=request.shard,
            cache=request.cache,
            runner=runner,
            progress=progress,
            each=each,
        )
        results.selection = selection_of(spec, request, keys)
        if not results.interrupted and any(r.verdict == "refuted" for r in results.results):
            from .repairs import add_repairs

            try:
                add_repairs(results, spec, reading, request.options, runner, request.cache)
            except KeyboardInterrupt:
                results.interrupted = True
        return spec, results


def require_statements(spec: Spec, request: Request) -> None:
    """Refuses a selection that is empty by mistake. An empty shard or change is no mistake.

    Nor is a blueprint none of whose entries has its Lean yet: the report accounts for each.
    """
    if select_statements(spec, request.only, request.status):
        return
    if spec.nodes and not spec.statements() and not request.only:
        return
    where = ", ".join("standard input" if path == "-" else path for path in request.paths)
    if not spec.statements():
        because = f" ({spec.warnings[0]})" if spec.warnings else ""
        raise InputError(f"{where}: no statement found{because}")
    if not select_statements(spec, request.only):
        raise InputError(f"{where}: no statement matches --only {' '.join(request.only)}")
    raise InputError(f"{where}: no selected statement has the status {request.status}")


def selection_of(spec: Spec, request: Request, keys: set[str] | None) -> Selection:
    named = select_statements(spec, request.only, request.status)
    kept = sum(keys is None or statement.key in keys for statement in named)
    index, shards = request.shard
    left_out = len(spec.statements()) - kept
    return Selection(request.only, request.status, request.changed_since, [index], shards, left_out)


def _changed(spec: Spec, request: Request) -> set[str] | None:
    if request.changed_since is None:
        return None
    from .ci.changes import affected

    return affected(
        spec,
        request.changed_since,
        request.paths,
        extra=request.extra,
        jobs=request.cores,
        cache=request.cache,
        mathlib=request.mathlib,
        lean_version=request.lean_version,
        fields=request.fields,
    )
