"""Checks data sets a row at a time, so that memory does not grow with their length."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from threading import BoundedSemaphore, Lock

from ..checks import Result
from ..checks.engines.binding import bind
from ..checks.running.jobs import JobMaker
from ..checks.running.run import Checking
from ..checks.running.selection import select, shard_of
from .run import Request, start_reading, workers

WAITING_PER_WORKER = 4
"""Declarations that are read ahead: enough that no worker idles behind a slow row."""


def can_stream(request: Request) -> bool:
    from ..parser.readers.rows import holds_rows

    return all(map(holds_rows, request.paths)) and request.changed_since is None


def stream(
    request: Request,
    deliver: Callable[[Result], None],
    warn: Callable[[str], None] = lambda _: None,
) -> None:
    """Calls `deliver` with each result as soon as it is decided, from one thread at a time.

    It does not wait for the next row to do so, so a program may write a row and await its answer.
    `warn` is told of what was skipped in a row, as that row is read.
    """
    index, shards = request.shard
    said: list[str] = []
    with workers(request) as runner, closing(Checking(runner, request.cache)) as checking:
        reading = start_reading(request)
        reader, outlet = reading.row_reader(), _Outlet(deliver, WAITING_PER_WORKER * runner.slots)
        with closing(outlet):
            for row in reading.rows():
                if shard_of(str(row.name), shards) == index:
                    spec = reader.spec(row)
                    for warning in spec.warnings:
                        if warning not in said:  # one about a `--with` file comes with every row
                            warn(warning)
                    said = spec.warnings
                    maker = JobMaker(
                        spec, request.options, bind(spec, request.options.engine_files)
                    )
                    for declaration in select(spec, request.only, request.status):
                        outlet.make_room()
                        checking.start(maker, declaration).add_done_callback(outlet.take)
            outlet.drain()


class _Outlet:
    """Passes results on, and holds the reader back while too many are waiting."""

    def __init__(self, deliver: Callable[[Result], None], size: int) -> None:
        self._deliver = deliver
        self._size = size
        self._room = BoundedSemaphore(size)
        self._lock = Lock()
        self._fault: Exception | None = None
        self._is_open = True

    def make_room(self) -> None:
        self._room.acquire()
        if self._fault:
            raise self._fault

    def take(self, future: Future[Result]) -> None:
        try:
            with self._lock:
                if self._is_open:
                    self._deliver(future.result())
        except Exception as fault:
            self._fault = fault
        finally:
            self._room.release()

    def drain(self) -> None:
        for _ in range(self._size):
            self.make_room()

    def close(self) -> None:
        """What an interruption cuts short is no result."""
        with self._lock:
            self._is_open = False
