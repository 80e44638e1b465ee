"""Worker processes that can be killed: the one pool, for reading and for checking.

Each is a fresh interpreter that answers a line of JSON with a line of JSON. Unlike
`multiprocessing`, this neither forks nor imports the caller's main module, so it works from any
script, notebook or thread.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Mapping
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any

Task = Callable[[Any], tuple[Any, bool]]
"""From a request to its answer, and whether the worker is spent and should be replaced."""


class NoAnswer(Exception):
    """The worker gave none. `status` is its exit status, if it ended by itself."""

    def __init__(self, why: str, *, hung: bool = False, status: int | None = None) -> None:
        super().__init__(why)
        self.hung, self.status = hung, status


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Worker:
    def __init__(self, program: str) -> None:
        # -P keeps the working folder, which may be a stranger's checkout, off the import path.
        # A fixed hash seed makes sets of strings iterate alike on every run.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("PREPROOF_DEBUG") else subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self.usable = True

    def ask(self, task: str, request: Any, patience: float) -> Any:
        """After `patience` seconds with no answer, the worker is killed."""
        process = self._process
        assert process.stdin and process.stdout
        watchdog = threading.Timer(patience, process.kill)
        watchdog.daemon = True
        watchdog.start()
        self.usable = False
        try:
            process.stdin.write(json.dumps([task, request]).encode() + b"\n")
            process.stdin.flush()
            answer, spent = json.loads(process.stdout.readline())
        except (OSError, ValueError):
            watchdog.join(0.05)
            if watchdog.finished.is_set():
                raise NoAnswer(f"its worker was stopped after {patience:g} s", hung=True) from None
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            why = "its worker died, most likely for want of memory or stack"
            raise NoAnswer(why, status=process.returncode) from None
        finally:
            watchdog.cancel()
        self.usable = not spent
        return answer

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()


class Processes:
    """Up to `slots` workers that run the module `program`.

    The first starts at once, to be warm when it is needed. With a `parent`, the workers are the
    parent's, and `close` ends only the work that was asked for through this object.
    """

    def __init__(self, slots: int, program: str, parent: Processes | None = None) -> None:
        self.slots = slots
        self._program = program
        self._owners: list[Processes] = [*parent._owners, self] if parent else [self]
        self._changed: threading.Condition = parent._changed if parent else threading.Condition()
        self._idle = [] if parent else [Worker(program)]
        self._busy: set[Worker] = set()
        self._closed = False

    def share(self) -> Processes:
        return Processes(self.slots, self._program, self)

    @contextmanager
    def worker(self) -> Generator[Worker]:
        """Waits for a free one."""
        root = self._owners[0]
        with self._changed:
            self._changed.wait_for(lambda: len(root._busy) < self.slots or self.is_closed)
            if self.is_closed:
                raise NoAnswer("the run was interrupted")
            try:
                worker = root._idle.pop() if root._idle else Worker(self._program)
            except OSError as error:
                raise NoAnswer(f"no worker could be started: {error.strerror}") from None
            for holder in self._owners:
                holder._busy.add(worker)
        try:
            yield worker
        finally:
            with self._changed:
                for holder in self._owners:
                    holder._busy.discard(worker)
                if worker.usable and not self.is_closed:
                    root._idle.append(worker)
                else:
                    worker.close()
                self._changed.notify_all()

    @property
    def is_closed(self) -> bool:
        return any(owner._closed for owner in self._owners)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for worker in self._busy:
                worker.kill()
            while self._idle:
                self._idle.pop().close()
            self._changed.notify_all()


def serve(tasks: Mapping[str, Task], prepare: Callable[[], None]) -> None:
    """The main function of a worker."""
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # what a user's engine prints must not land among the answers
    lines: SimpleQueue[bytes] = SimpleQueue()
    # On Windows, loading a library can hang while another thread waits on standard input.
    listens = os.name != "nt"
    if listens:
        threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    prepare()
    for line in iter(lines.get, b"") if listens else sys.stdin.buffer:
        task, request = json.loads(line)
        print(json.dumps(tasks[task](request)), file=answers, flush=True)


def _listen(lines: SimpleQueue[bytes]) -> None:
    """Ends the process when the pipe closes, so that no worker outlives a parent that is killed."""
    for line in sys.stdin.buffer:
        lines.put(line)
    os._exit(0)
