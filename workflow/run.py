"""From paths to results: read, select, check."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace

from ..checks import Options, Results, check
from ..checks.running.jobs import Runner
from ..checks.running.pool import Pool, usable_cores
from ..checks.running.run import Progress
from ..checks.running.selection import select_statements
from ..spec.cache import Cache, default_folder
from ..spec.document import Spec
from ..spec.errors import InputError


@dataclass
class Request:
    """What to check, and with what."""

    paths: list[str]
    extra: list[str] = field(default_factory=list)
    """Lean files with definitions that the input uses but lacks."""
    options: Options = field(default_factory=Options)
    only: list[str] = field(default_factory=list)
    status: str = "all"
    changed_since: str | None = None
    shard: tuple[int, int] = (1, 1)
    jobs: int | None = None
    scheduler: str | None = None
    cached: bool = True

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


def read(request: Request) -> Spec:
    from .. import parser

    return parser.read(*request.paths, extra=request.extra, jobs=request.cores, cache=request.cache)


@contextmanager
def workers(request: Request) -> Iterator[Runner]:
    """Start them before reading the input, so that they warm up meanwhile."""
    if request.scheduler:
        from ..checks.running.cluster import Cluster

        runner: Runner = Cluster(request.scheduler)
    else:
        runner = Pool(request.cores)
    with closing(runner):
        yield runner


def run(request: Request, progress: Progress | None = None) -> Results:
    with workers(request) as runner:
        return _check(read(request), request, runner, progress)


def verdicts(request: Request, progress: Progress | None = None) -> tuple[Spec, Results]:
    """The spec, and its results with no time spent on causes or repairs."""
    bare = replace(request, options=replace(request.options, diagnose="none"))
    with workers(request) as runner:
        spec = read(request)
        return spec, _check(spec, bare, runner, progress)


def _check(spec: Spec, request: Request, runner: Runner, progress: Progress | None) -> Results:
    require_statements(spec, request)
    return check(
        spec,
        request.options,
        only=request.only,
        status=request.status,
        keys=_changed(spec, request),
        shard=request.shard,
        cache=request.cache,
        runner=runner,
        progress=progress,
    )


def require_statements(spec: Spec, request: Request) -> None:
    """Refuses a selection that is empty by mistake. An empty shard or change is no mistake."""
    if select_statements(spec, request.only, request.status):
        return
    where = ", ".join("standard input" if path == "-" else path for path in request.paths)
    if not spec.statements():
        because = f" ({spec.warnings[0]})" if spec.warnings else ""
        raise InputError(f"{where}: no statement found{because}")
    if not select_statements(spec, request.only):
        raise InputError(f"{where}: no statement matches --only {' '.join(request.only)}")
    raise InputError(f"{where}: no selected statement has the status {request.status}")


def _changed(spec: Spec, request: Request) -> set[str] | None:
    if request.changed_since is None:
        return None
    from .changes import affected

    return affected(
        spec,
        request.changed_since,
        request.paths,
        extra=request.extra,
        jobs=request.cores,
        cache=request.cache,
    )
