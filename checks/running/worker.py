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
from ...spec.document import Declaration, Spec
from ...spec.records import from_plain, to_plain
from ...spec.storage import declaration_from_data
from ..declaration import check_declaration
from ..failures import failure
from ..results import Result
from .jobs import Job
from .resources import allow_large_terms, is_bloated, limit_memory


def run_job(job: Job) -> Result:
    declarations = [
        replace(_declaration(text), file=file, line=line, column=column)
        for text, (file, line, column) in zip(job.declarations, job.places, strict=True)
    ]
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


def main() -> None:
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # what a user's engine prints must not land among the answers
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    limit_memory()
    allow_large_terms()
    library.constants()
    while True:
        line = lines.get()
        try:
            result = run_job(from_plain(Job, json.loads(line)))
        except Exception as error:
            result = failure(error)
        answer = {"result": to_plain(result, brief=True), "spent": is_bloated()}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
