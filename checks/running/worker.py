"""The program that a worker process runs: a job in, a result out, one JSON line each."""

from __future__ import annotations

import json
import os
import sys
import threading
from dataclasses import replace
from functools import lru_cache
from queue import SimpleQueue

from ... import library
from ...library.work import OutOfWork
from ...spec.document import Declaration, Finding, Spec
from ...spec.records import from_plain, to_plain
from ...spec.storage import declaration_from_data
from ..declaration import check_declaration
from ..failures import failure
from ..results import Result, Stop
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


def _listen(lines: SimpleQueue[bytes]) -> None:
    """Ends the process when the pipe closes, so that no worker outlives a parent that is killed."""
    for line in sys.stdin.buffer:
        lines.put(line)
    os._exit(0)


def _watched(line: bytes) -> Result:
    try:
        job = from_plain(Job, json.loads(line))
        with Watchdog(job.cpu_seconds, fatal=True) as watchdog:
            result = run_job(job)
    except OutOfWork:
        return replace(lost("out of time: the watchdog ended it"), stopped=Stop.WATCHDOG)
    except Exception as error:
        return failure(error)
    if watchdog.has_barked:
        why = f"the watchdog cut it short after {job.cpu_seconds:g} s, so another run may differ"
        result.findings.append(Finding("unfinished", why))
        result.stopped = Stop.WATCHDOG
    return result


def main() -> None:
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # what a user's engine prints must not land among the answers
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    limit_memory()
    allow_large_terms()
    library.constants()
    collect_seldom()
    while True:
        result = _watched(lines.get())
        # What the watchdog interrupted may have left a table half written.
        spent = result.stopped is Stop.WATCHDOG or is_bloated()
        answer = {"result": to_plain(result, brief=True), "spent": spent}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
