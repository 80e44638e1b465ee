"""A project that stays loaded, with its workers, for editors and agents.

with Session("MyProject") as session:
    changed = session.update("MyProject/Sums.lean", text)
    for result in session.check(changed):
        print(result.name, result.verdict)
"""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Self, cast

from ..checks import Options, Result, Results
from ..checks.engines.binding import bind
from ..checks.running.jobs import JobMaker
from ..checks.running.pool import Pool
from ..checks.running.run import Checking
from ..checks.running.selection import select
from ..parser import Reading
from ..parser.trial import Trial
from ..spec.cache import Cache
from ..spec.document import Declaration, Spec
from ..spec.errors import InputError
from ..spec.processes import NoAnswer, Processes
from ..spec.storage import declaration_to_data
from .differences import changed_statements
from .inspect.evaluation import NoValue
from .loaded import Loaded
from .run import WORKER, Request

PATIENCE = 8
"""An evaluation counts as hung after this many times its budget, and as many seconds."""

__all__ = ["NoValue", "Session"]


def session_for(request: Request) -> Session:
    return Session(
        *request.paths,
        extra=request.extra,
        jobs=request.jobs,
        cache=request.cache,
        mathlib=request.mathlib,
        lean_version=request.lean_version,
        fields=request.fields,
    )


class Session:
    """The arguments are those of `parser.read`. Its methods may be called from any thread."""

    def __init__(
        self,
        *paths: str | Path,
        extra: Sequence[str | Path] = (),
        jobs: int | None = None,
        cache: Cache | None = None,
        mathlib: str | Path | None = None,
        lean_version: str | None = None,
        fields: Sequence[str] = (),
    ) -> None:
        request = Request(
            list(map(str, paths)),
            list(map(str, extra)),
            jobs=jobs,
            mathlib=None if mathlib is None else str(mathlib),
            lean_version=lean_version,
            fields=list(fields),
        )
        self._cache = cache
        self._processes = Processes(request.cores, WORKER)
        self._running = self._processes.share()
        try:
            self._loaded = Loaded(request, self._processes, cache)
        except BaseException:
            self.close()
            raise

    @property
    def spec(self) -> Spec:
        """The input as it now stands. The first use elaborates all of it."""
        return self._loaded.spec

    def update(self, path: str | Path, text: str) -> set[str]:
        """Reads `text` in the place of a file, which is not written, and may be new.

        Returns the keys of the statements whose meaning that changes, new ones included.
        """
        with self._loaded.lock:
            before = self.spec
            self._loaded.update(str(path), text)
            return changed_statements(self.spec, None, before, None)

    def refresh(self) -> bool:
        """Takes in the files that have changed on disk, and says whether there were any."""
        return self._loaded.refresh()

    def check(
        self, keys: Iterable[str] | None = None, options: Options | None = None
    ) -> Iterator[Result]:
        """The results of these statements, or of all, each as soon as it is decided."""
        spec, wanted = self.spec, None if keys is None else set(keys)
        chosen = [each for each in spec.statements() if wanted is None or each.key in wanted]
        return self.results(spec, chosen, options)

    def check_text(
        self,
        text: str,
        path: str | Path | None = None,
        options: Options | None = None,
        *,
        line: int | None = None,
    ) -> list[Result]:
        """Checks the statements of `text` as if it stood in a file, and changes nothing.

        It stands before the declaration at `line`, or else after the file's last one.
        """
        with self._loaded.lock:
            spec = self.trial(path, line).read(text)
        return sorted(
            self.results(spec, spec.statements(), options), key=lambda result: result.line
        )

    def evaluate(
        self,
        expression: str,
        path: str | Path | None = None,
        options: Options | None = None,
        *,
        line: int | None = None,
    ) -> str:
        """The value as Lean text. Raises `InputError` if it has no reading, or else `NoValue`."""
        options, running = options or Options(), self._running
        with self._loaded.lock:
            declarations = self.trial(path, line).read_expression(expression)
        request = {
            "declarations": list(map(declaration_to_data, declarations)),
            "backend": options.backend,
            "budget": options.budget,
        }
        try:
            with running.worker() as worker:
                patience = min(PATIENCE * (options.budget + 1), 1e6)
                answer: dict[str, str] = worker.ask("evaluate", request, patience)
        except NoAnswer as silence:
            raise NoValue(f"inconclusive: {silence}") from None
        if "value" not in answer:
            raise InputError(answer["fault"]) if "fault" in answer else NoValue(answer["undecided"])
        return answer["value"]

    def cancel(self) -> None:
        """Stops the checks that are under way. Their iterators end; later checks run as usual."""
        running, self._running = self._running, self._processes.share()
        running.close()

    def apart(self) -> Self:
        """The same project and workers, but with a `cancel` and `close` for its own work only."""
        other = copy.copy(self)
        other._processes = self._processes.share()
        other._running = other._processes.share()
        return other

    def close(self) -> None:
        self._processes.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # For the rest of preproof

    def trial(self, path: str | Path | None, line: int | None = None) -> Trial:
        return Trial(self._loaded.workspace, path, line)

    def results(
        self, spec: Spec, chosen: Sequence[Declaration], options: Options | None
    ) -> Iterator[Result]:
        """As `check`, for any declarations of any spec."""
        options, running = options or Options(), self._running
        maker = JobMaker(spec, options, bind(spec, options.engine_files))

        def each() -> Iterator[Result]:
            pool = Pool(running.slots, running.share())
            with closing(pool), closing(Checking(pool, self._cache)) as checking:
                for result in checking.results(maker, chosen):
                    if running.is_closed:
                        return
                    yield result

        return each()

    def explain(
        self, name: str, path: str | Path | None, text: str | None, options: Options
    ) -> tuple[Spec, Results]:
        """Checks one declaration, of `text` or else of the project, with causes and repairs."""
        from .inspect.explanation import find_declaration
        from .repairs import add_repairs

        with self._loaded.lock:
            if text is None:
                reading = self._loaded.workspace
                spec = reading.read_declaring(name, path)
            else:
                reading = self.trial(path)
                spec = reading.read(text)
        statements = spec.statements()
        declaration = statements[-1] if statements and not name else find_declaration(spec, name)
        thorough = replace(options, diagnose="full")
        found = self.results(spec, select(spec, keys={declaration.key}), thorough)
        results = Results(sorted(found, key=lambda result: result.key != declaration.key))
        with self._loaded.lock, closing(Pool(self._running.slots, self._running.share())) as pool:
            add_repairs(results, spec, cast(Reading, reading), thorough, pool, self._cache)
        return spec, results
