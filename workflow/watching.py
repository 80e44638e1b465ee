"""Checks an input again whenever its files change."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace

from ..checks import Result, Results
from ..checks.running.selection import select
from ..spec.document import Declaration, Spec
from ..spec.errors import InputError
from .differences import changed_statements
from .run import Request, require_statements, selection_of
from .session import Session, session_for

POLL_SECONDS = 0.2
"""Too short to notice after a save. A look at a thousand files takes a fiftieth of it."""


def watch(
    request: Request,
    begin: Callable[[], None],
    deliver: Callable[[Results, set[str]], None],
    complain: Callable[[InputError], None],
) -> None:
    """Runs until it is interrupted. `deliver` gets all the results, and the keys that changed."""
    if request.scheduler or request.changed_since:
        raise InputError("--watch cannot be combined with --scheduler or --changed-since")
    with session_for(request) as session:
        require_statements(session.spec, request)
        before, held = Spec(), dict[str, Result]()
        while True:
            begin()
            spec = session.spec
            changed = changed_statements(spec, None, before, None)
            chosen = select(spec, request.only, request.status, shard=request.shard)
            stale = [d for d in chosen if d.key not in held or _has_moved(d, spec, before)]
            held |= {each.key: each for each in session.results(spec, stale, request.options)}
            held = {each.key: held[each.key] for each in chosen}
            results = Results(list(held.values()), spec.title, spec.nodes, spec.warnings)
            deliver(replace(results, selection=selection_of(spec, request, None)), changed)
            before = spec
            _wait(session, complain)


def _has_moved(declaration: Declaration, spec: Spec, before: Spec) -> bool:
    """Whether it, or anything that it uses, differs at all. A result holds lines and prose too."""
    pairs = ((now, before.by_key.get(now.key)) for now in spec.closure([declaration.key]))
    return any(now is not then and now != then for now, then in pairs)


def _wait(session: Session, complain: Callable[[InputError], None]) -> None:
    while True:
        time.sleep(POLL_SECONDS)
        try:
            if session.refresh() and session.spec:
                return
        except InputError as error:  # such as a named file that is gone for now
            complain(error)
