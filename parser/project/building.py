"""From sources to a spec, a module at a time: from the cache, in workers, or here."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...spec.cache import Cache
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.processes import Processes
from ...spec.storage import declaration_from_data
from .modules import Module, module_of
from .passes import Passes, checkout_for
from .sources import Source
from .workers import Stored, in_workers, stored

MIN_DECLARATIONS_PER_WORKER = 1500
"""A worker has to start, and to read the imports again, which has to pay for itself."""


@contextmanager
def _rare_full_collections() -> Iterator[None]:
    """Nearly all that lives long here lives to the end, so full collections only cost time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(max(thresholds[0], 10_000), *thresholds[1:2], 1000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def build(
    sources: Sequence[Source],
    *,
    jobs: Processes | int = 1,
    cache: Cache | None = None,
    mathlib: str | Path | None = None,
) -> Spec:
    """Every declaration of the inputs, in order, then all that they use."""
    with _rare_full_collections():
        return build_from(Passes(sources, checkout_for(sources, mathlib)), jobs, cache)


@_rare_full_collections()
def build_from(passes: Passes, jobs: Processes | int, cache: Cache | None) -> Spec:
    """`jobs` is the pool whose workers may help, or the size of one to start."""
    project = passes.project
    parts: dict[Module, list[Declaration]] = {}
    known: dict[str, Declaration] = {}
    for module in project.inputs if cache else ():
        with suppress(InputError, KeyError, TypeError, RecursionError):  # any damage is a miss
            found = (cache and cache.get(passes.cache_key(module, used)) for used in (False, True))
            parts[module] = _restored(next(filter(None, found), None), known)
    missing = [module for module in project.inputs if module not in parts]
    for module, data, used_source in _in_workers(passes, missing, jobs):
        parts[module] = _restored(data, known)
        if cache:
            cache.put(passes.cache_key(module, used_source), data)
    for module in missing:
        if module not in parts:
            parts[module] = passes.declarations(module, project.results_of(module))
            if cache and (data := stored(parts[module])) is not None:
                used_source = passes.used_source(module, parts[module])
                cache.put(passes.cache_key(module, used_source), data)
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


def _restored(entries: Any, known: dict[str, Declaration]) -> list[Declaration]:
    """What many modules use is stored with each, and restored once."""
    found = []
    for data in entries:
        key = data.get("key", data["name"])
        if key not in known or "depends_on" in data:
            known[key] = declaration_from_data(data)
        found.append(known[key])
    return found


def _in_workers(
    passes: Passes, modules: list[Module], processes: Processes | int
) -> Iterator[tuple[Module, Stored, bool]]:
    project = passes.project
    declarations = sum(len(project.contents[module].entries) for module in modules)
    slots = processes if isinstance(processes, int) else processes.slots
    count = min(slots, len(modules), declarations // MIN_DECLARATIONS_PER_WORKER)
    if count < 2 or any(source.loose for source in passes.sources):  # loose texts see each other
        return
    is_own = isinstance(processes, int)
    pool = Processes(count, f"{__package__}.workers") if is_own else processes.share()
    with closing(pool):
        yield from in_workers(passes, modules, pool, count)
