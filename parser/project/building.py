"""From sources to a spec, a module at a time: from the cache, in workers, or here."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...spec.cache import Cache
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.storage import declaration_from_data, declaration_to_data
from ..index import Checkout
from .modules import Module, module_of
from .passes import Passes, checkout_for
from .sources import Source

MIN_DECLARATIONS_PER_WORKER = 1500
"""A worker first reads the whole project again, which has to pay for itself."""

_Stored = list[dict[str, Any]]


@contextmanager
def _rare_full_collections() -> Iterator[None]:
    """Nearly all that lives long here lives to the end, so full collections only cost time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(max(thresholds[0], 10_000), *thresholds[1:2], 1000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@_rare_full_collections()
def build(
    sources: Sequence[Source],
    *,
    jobs: int = 1,
    cache: Cache | None = None,
    mathlib: str | Path | None = None,
) -> Spec:
    """Every declaration of the inputs, in order, then all that they use."""
    passes = Passes(sources, checkout_for(sources, mathlib))
    project = passes.project
    parts: dict[Module, list[Declaration]] = {}
    known: dict[str, Declaration] = {}
    for module in project.inputs if cache else ():
        with suppress(InputError, KeyError, TypeError, RecursionError):  # any damage is a miss
            found = (cache and cache.get(passes.cache_key(module, used)) for used in (False, True))
            parts[module] = _restored(next(filter(None, found), None), known)
    missing = [module for module in project.inputs if module not in parts]
    for module, (stored, used_source) in _in_workers(passes, sources, missing, jobs):
        parts[module] = _restored(stored, known)
        if cache:
            cache.put(passes.cache_key(module, used_source), stored)
    for module in missing:
        if module not in parts:
            parts[module] = passes.declarations(module, project.results_of(module))
            if cache and (stored := _stored(parts[module])) is not None:
                used_source = passes.used_source(module, parts[module])
                cache.put(passes.cache_key(module, used_source), stored)
    spec: dict[str, Declaration] = {}
    for module in project.inputs:
        spec |= {each.key: each for each in parts[module][: len(project.results_of(module))]}
    for module in project.inputs:
        spec |= {each.key: each for each in parts[module] if each.key not in spec}
    return Spec(list(spec.values()), warnings=project.warnings)


def build_expression(
    text: str, sources: Sequence[Source], mathlib: str | Path | None = None
) -> tuple[Spec, Declaration]:
    """`text` as a definition with no parameters, and a spec of it and what it uses."""
    passes = Passes(sources, checkout_for(sources, mathlib))
    declarations = passes.expression(text)
    return Spec(declarations, warnings=passes.project.warnings), declarations[0]


def rebuild(
    declaration: Declaration,
    new_text: str,
    sources: Sequence[Source],
    mathlib: str | Path | None = None,
) -> tuple[Spec, Declaration]:
    """The declaration with its text replaced, and a spec of it and what it uses.

    For a definition, the spec also holds the rest of its file.
    """
    old, start = _source_of(declaration, sources)
    text = old.text[:start] + new_text + old.text[start + len(declaration.text) :]
    new = replace(old, text=text, origin="input")
    others = [source for source in sources if source.path != old.path]
    borrowed = [replace(s, origin="import") for s in others if s.origin == "import" or s.loose]
    passes = Passes([new, *others], checkout_for([new], mathlib), [new, *borrowed])
    project = passes.project
    module = project.inputs[0]
    items = project.contents[module].items
    entry = next((e for e, item in items.items() if 0 <= item.start - start < len(new_text)), None)
    if entry is None:
        raise InputError(f"{declaration.file}:{declaration.line}: the new text declares nothing")
    entries = [entry] if entry.kind == "theorem" else project.results_of(module)
    spec = Spec(passes.declarations(module, entries))
    return spec, spec.by_key.get(entry.key) or project.elaborator.declare(entry)


def _source_of(declaration: Declaration, sources: Sequence[Source]) -> tuple[Source, int]:
    """The source that holds a declaration, as it was read, and the offset of its text there."""
    for source in sources:
        if source.path == declaration.file:
            module = module_of(source, "input")
            for item in module.items:
                place = (item.line, item.column + 1)
                if (
                    place == (declaration.line, declaration.column)
                    and item.text == declaration.text
                ):
                    return replace(source, text=module.text), item.start
    where = f"{declaration.file}:{declaration.line}"
    raise InputError(f"{where}: the source of {declaration.name} is not among the paths given")


def _stored(declarations: list[Declaration]) -> _Stored | None:
    """None for what should be worked out again: a fault of ours, or a term too deep to write."""
    if any(each.problem and each.problem.internal for each in declarations):
        return None
    try:
        return [declaration_to_data(declaration) for declaration in declarations]
    except RecursionError:
        return None


def _restored(stored: Any, known: dict[str, Declaration]) -> list[Declaration]:
    """What many modules use is stored with each, and restored once."""
    found = []
    for data in stored:
        key = data.get("key", data["name"])
        if key not in known or "depends_on" in data:
            known[key] = declaration_from_data(data)
        found.append(known[key])
    return found


def _in_workers(
    passes: Passes, sources: Sequence[Source], modules: list[Module], jobs: int
) -> Iterator[tuple[Module, tuple[_Stored, bool]]]:
    """As many of the modules as workers deliver. If they fail, the rest is left to the caller."""
    project = passes.project
    count = sum(len(project.contents[module].entries) for module in modules)
    workers = min(jobs, len(modules), count // MIN_DECLARATIONS_PER_WORKER)
    if workers < 2:
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    places = {module: index for index, module in enumerate(project.inputs)}
    # A spawned Python would otherwise import from the working folder, which may be a stranger's.
    was_safe = bool(os.environ.get("PYTHONSAFEPATH"))
    os.environ["PYTHONSAFEPATH"] = "1"
    if passes.index:
        passes.index.table("imports")  # made once here, and not by each worker
    start = (sources, passes.checkout)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, start)
    try:
        results = pool.map(_work, [places[module] for module in modules], chunksize=4)
        for module, (stored, used_source) in zip(modules, results, strict=True):
            if stored is not None:
                yield module, (stored, used_source)
    except (BrokenExecutor, OSError):
        return
    finally:
        pool.shutdown(cancel_futures=True)
        if not was_safe:
            del os.environ["PYTHONSAFEPATH"]


_worker_passes: list[Passes] = []


def _start_worker(sources: Sequence[Source], checkout: Checkout | None) -> None:
    import signal
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and then ends us
    _worker_passes.append(Passes(sources, checkout))


def _work(index: int) -> tuple[_Stored | None, bool]:
    passes = _worker_passes[0]
    module = passes.project.inputs[index]
    declarations = passes.declarations(module, passes.project.results_of(module))
    return _stored(declarations), passes.used_source(module, declarations)
