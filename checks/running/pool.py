"""Worker processes that can be killed.

Each is a fresh interpreter that reads jobs as JSON lines. Unlike `multiprocessing`, this neither
forks nor imports the caller's main module, so `check` works from any script, notebook or thread.
"""

from __future__ import annotations

import json
import math
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from ...spec.records import from_plain
from ..results import Part, Result
from .jobs import Job, lost


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Worker:
    def __init__(self) -> None:
        # -P keeps the working folder, which may be a stranger's checkout, off the import path.
        # A fixed hash seed makes sets of strings iterate alike on every run.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("PREPROOF_DEBUG") else subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self.usable = True

    def run(self, job: Job) -> Result:
        process = self._process
        assert process.stdin and process.stdout
        watchdog = threading.Timer(job.patience, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(job.to_line())
            process.stdin.flush()
            answer = json.loads(process.stdout.readline())
        except (OSError, ValueError):
            self.usable = False
            watchdog.join(0.05)
            if watchdog.finished.is_set():
                return lost(f"out of time: its worker was stopped after {job.patience:g} s")
            with suppress(subprocess.TimeoutExpired):
                if process.wait(1) == -getattr(signal, "SIGVTALRM", math.inf):
                    return lost("out of time: the watchdog ended its worker")
            return lost("its worker died, most likely for want of memory or stack")
        finally:
            watchdog.cancel()
        self.usable = not answer["spent"]
        return from_plain(Part if job.parts > 1 else Result, answer["result"])

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()


class Pool:
    """Up to `slots` workers. The first starts at once, to be warm when the input has been read."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self._lock = threading.Lock()
        self._idle = [Worker()]
        self._busy: set[Worker] = set()
        self._closed = False

    def run(self, job: Job) -> Result:
        with self._lock:
            if self._closed:
                return lost("the run was interrupted")
            try:
                worker = self._idle.pop() if self._idle else Worker()
            except OSError as error:
                return lost(f"no worker could be started: {error.strerror}")
            self._busy.add(worker)
        result = worker.run(job)
        with self._lock:
            self._busy.discard(worker)
            if worker.usable and not self._closed:
                self._idle.append(worker)
                return result
        worker.close()
        return result

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
            while self._idle:
                self._idle.pop().close()
