"""The program that a worker process runs: a job in, a result out."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ... import library
from ...library.work import OutOfWork
from ...spec.document import Declaration, Finding, Spec
from ...spec.processes import serve
from ...spec.records import from_plain, to_plain
from ...spec.storage import declaration_from_data
from ..declaration import check_declaration
from ..failures import failure
from ..results import Kind, Result, Stop
from ..smt.solver import times_ended
from .jobs import Job, lost
from .resources import allow_large_terms, collect_seldom, is_bloated, limit_memory
from .watchdog import Watchdog


def run_job(job: Job) -> Result:
    declarations = [
        replace(_declaration(text), file=file, line=line, column=column)
        for text, (file, line, column) in zip(job.declarations, job.places, strict=True)
    ]
    library.forget()
    part = (job.part, job.parts)
    return check_declaration(
        Spec(declarations), declarations[0], job.options, job.bound, job.share, part
    )


@lru_cache(maxsize=2000)
def _declaration(text: str) -> Declaration:
    return declaration_from_data(json.loads(text))


def _watched(request: Any) -> Result:
    try:
        job = from_plain(Job, request)
        solvers_ended = times_ended()
        with Watchdog(job.cpu_seconds, fatal=True) as watchdog:
            result = run_job(job)
    except OutOfWork:
        return replace(lost("out of time: the watchdog ended it"), stopped=Stop.WATCHDOG)
    except Exception as error:
        return failure(error)
    if watchdog.has_barked:
        why = f"the watchdog cut it short after {job.cpu_seconds:g} s, so another run may differ"
        result.findings.append(Finding(Kind.UNFINISHED, why))
        result.stopped = Stop.WATCHDOG
    elif times_ended() > solvers_ended:
        why = "Z3 did not stop at its limit and was ended, so another run may differ"
        result.findings.append(Finding(Kind.UNFINISHED, why, minor=True))
        result.stopped = Stop.WATCHDOG
    return result


def check(request: Any) -> tuple[Any, bool]:
    result = _watched(request)
    # What the watchdog interrupted may have left a table half written.
    return to_plain(result, brief=True), result.stopped is Stop.WATCHDOG or is_bloated()


def prepare() -> None:
    limit_memory()
    allow_large_terms()
    library.constants()
    collect_seldom()


if __name__ == "__main__":
    serve({"check": check}, prepare)
