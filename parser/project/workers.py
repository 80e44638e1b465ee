"""Elaboration in worker processes.

A worker reads only the batches of modules that it is given, and their imports, so more workers cost
little more CPU time. It is told which keys the whole project has set apart, and so gives the same.
"""

from __future__ import annotations

import math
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
from .assembly import Edit
from .modules import Module
from .passes import Passes
from .sources import Source

PATIENCE = 600
"""Seconds for one answer. Elaboration counts its steps, so only a stopped worker takes so long."""

Stored = list[dict[str, Any]]

BATCHES_PER_WORKER = 8
"""More balance the load, but each elaborates again the definitions that its modules share."""

_loaded: list[tuple[Passes, set[tuple[str, str]], list[str]]] = []
"""In a worker: the project that it was sent, the names set apart there, and all its names."""


def stored(declarations: list[Declaration]) -> Stored | None:
    """None for what should be worked out again: a fault of ours, or a term too deep to write."""
    if any(each.problem and each.problem.internal for each in declarations):
        return None
    try:
        return [declaration_to_data(declaration) for declaration in declarations]
    except RecursionError:
        return None


def in_workers(
    passes: Passes, modules: Sequence[Module], processes: Processes, count: int
) -> Iterator[tuple[Module, Stored, bool]]:
    """For as many of these inputs as `count` workers deliver: the declarations, and whether
    Mathlib's source was used. If the workers fail, the rest is left to the caller.
    """
    if passes.index:
        passes.index.table("imports")  # made once here, and not by each worker
    entries = [entry for each in passes.project.contents.values() for entry in each.entries]
    project = {
        "sources": list(map(_source_data, passes.sources)),
        "roots": passes.checkout and [[name, str(path)] for name, path in passes.checkout.roots],
        "apart": [[each.name, each.blank.file] for each in entries if each.key != each.name],
        "names": [each.name for each in entries] if passes.index else [],
    }
    places = {id(source): place for place, source in enumerate(passes.sources)}
    size = math.ceil(len(modules) / (count * BATCHES_PER_WORKER))
    waiting: SimpleQueue[Sequence[Module]] = SimpleQueue()
    answers: SimpleQueue[tuple[Module, Stored, bool] | None] = SimpleQueue()
    for start in range(0, len(modules), size):
        waiting.put(modules[start : start + size])
    own = processes.share()

    def keep_busy() -> None:
        try:
            with suppress(NoAnswer), own.worker() as worker:
                worker.ask("read", project, PATIENCE)
                with suppress(Empty):
                    while True:
                        batch = waiting.get_nowait()
                        found = worker.ask("read", [places[id(m.source)] for m in batch], PATIENCE)
                        for module, (data, used_source) in zip(batch, found, strict=True):
                            if data is not None:
                                answers.put((module, data, used_source))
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
    """The worker's side. It gets the project, then lists of places in its sources, then None."""
    if isinstance(request, list):
        return list(_batch(request, *_loaded[0])), False
    _loaded.clear()
    if request is not None:
        roots = tuple((name, Path(path)) for name, path in request["roots"] or ())
        sources = list(map(_source, request["sources"]))
        lent = [source for source in sources if source.origin == "import"]
        passes = Passes(sources, Checkout(roots) if roots else None, lent)
        _loaded.append(
            (passes, {(name, file) for name, file in request["apart"]}, request["names"])
        )
    return None, False


def _batch(
    places: list[int], passes: Passes, apart: set[tuple[str, str]], names: list[str]
) -> Iterator[tuple[Stored | None, bool]]:
    sources = [passes.sources[place] for place in places]
    edit = Edit(sources, (), lambda each: each.file * ((each.name, each.file) in apart), names)
    passes.extend(edit, passes.sources)
    for module in passes.project.inputs:
        declarations = passes.declarations(module, passes.project.results_of(module))
        yield stored(declarations), passes.used_source(module, declarations)


if __name__ == "__main__":
    serve({"read": read}, lambda: None)
