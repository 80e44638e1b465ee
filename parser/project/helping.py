"""Elaboration in worker processes. Each loads the project, and then takes module after module."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from ...spec.document import Declaration
from ...spec.processes import NoAnswer, Processes, serve
from ...spec.storage import declaration_to_data
from ..index import Checkout
from ..syntax.versions import Version
from .passes import Passes
from .sources import Source

PATIENCE = 600
"""Seconds for one answer. Elaboration counts its steps, so only a stopped worker takes so long."""

Stored = list[dict[str, Any]]

_loaded: list[Passes] = []


def stored(declarations: list[Declaration]) -> Stored | None:
    """None for what should be worked out again: a fault of ours, or a term too deep to write."""
    if any(each.problem and each.problem.internal for each in declarations):
        return None
    try:
        return [declaration_to_data(declaration) for declaration in declarations]
    except RecursionError:
        return None


def in_workers(
    passes: Passes, places: Sequence[int], processes: Processes, count: int
) -> Iterator[tuple[int, Stored, bool]]:
    """For as many of the inputs at these places as `count` workers deliver: the declarations, and
    whether Mathlib's source was used. If the workers fail, the rest is left to the caller.
    """
    if passes.index:
        passes.index.table("imports")  # made once here, and not by each worker
    roots = passes.checkout and [[name, str(path)] for name, path in passes.checkout.roots]
    project = {"sources": list(map(_source_data, passes.sources)), "roots": roots}
    waiting: SimpleQueue[int] = SimpleQueue()
    answers: SimpleQueue[tuple[int, Stored, bool] | None] = SimpleQueue()
    for place in places:
        waiting.put(place)
    own = processes.share()

    def keep_busy() -> None:
        try:
            with suppress(NoAnswer), own.worker() as worker:
                worker.ask("read", project, PATIENCE)
                with suppress(Empty):
                    while True:
                        place = waiting.get_nowait()
                        data, used_source = worker.ask("read", place, PATIENCE)
                        if data is not None:
                            answers.put((place, data, used_source))
                worker.ask("read", None, PATIENCE)
        finally:
            answers.put(None)

    with ThreadPoolExecutor(count) as threads:
        try:
            for _ in range(count):
                threads.submit(keep_busy)
            for _ in range(count):
                yield from iter(answers.get, None)
        finally:
            own.close()


def _source_data(source: Source) -> dict[str, Any]:
    data = {field.name: getattr(source, field.name) for field in fields(source)}
    return data | {"file": source.file and str(source.file)}


def _source(data: dict[str, Any]) -> Source:
    file, version = data.pop("file"), data.pop("lean_version")
    return Source(**data, file=file and Path(file), lean_version=version and Version(*version))


def read(request: Any) -> tuple[Any, bool]:
    """The worker's side. A project is loaded, a number asks for an input, and None unloads."""
    if isinstance(request, int):
        (passes,) = _loaded
        module = passes.project.inputs[request]
        declarations = passes.declarations(module, passes.project.results_of(module))
        return [stored(declarations), passes.used_source(module, declarations)], False
    _loaded.clear()
    if request is not None:
        roots = tuple((name, Path(path)) for name, path in request["roots"] or ())
        checkout = Checkout(roots) if roots else None
        _loaded.append(Passes(list(map(_source, request["sources"])), checkout))
    return None, False


if __name__ == "__main__":
    serve({"read": read}, lambda: None)
