"""The solver's process. It answers each line of JSON, a script and a limit, with a line of its own.

It is run by its path, and loads nothing of preproof. Z3 counts its own work, but a few of its
routines never look at the count. So a watchdog ends this process, which costs only the one answer.
"""

from __future__ import annotations

import json
import math
import os
import sys
import threading
import time
from importlib import import_module
from typing import Any

LOOK_SECONDS = 0.2
MEMORY_MEGABYTES = 1000
"""Less than a worker may take, since each worker can have a solver beside it."""


def main() -> None:
    z3: Any = import_module("z3")
    z3.set_param("memory_max_size", MEMORY_MEGABYTES)
    deadline = math.inf

    def watch() -> None:
        while time.process_time() < deadline:  # CPU time, which a busy machine does not use up
            time.sleep(LOOK_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    for line in sys.stdin:
        steps, seconds = json.loads(line)
        deadline = time.process_time() + seconds
        context = z3.Context()  # a new one each time, so that no answer depends on an earlier one
        answers: list[str] = []
        try:
            for step, wanted in steps:
                if not wanted or answers[0].strip() == wanted:
                    answers.append(z3.Z3_eval_smtlib2_string(context.ref(), step))
        except z3.Z3Exception as error:
            answers.append(f"(error {error})")
        del context
        deadline = math.inf
        print(json.dumps(answers), flush=True)


if __name__ == "__main__":
    main()
