"""Jobs on this machine's worker processes."""

from __future__ import annotations

import math
import signal

from ...spec.processes import NoAnswer, Processes, usable_cores
from ...spec.records import from_plain, to_plain
from ..results import Part, Result
from .jobs import Job, lost

__all__ = ["Pool", "usable_cores"]


class Pool:
    """A runner with `slots` workers of its own, or on `processes` that can do other work too."""

    def __init__(self, slots: int, processes: Processes | None = None) -> None:
        self.slots = slots
        self.processes = processes or Processes(slots, f"{__package__}.worker")

    def run(self, job: Job) -> Result:
        try:
            with self.processes.worker() as worker:
                answer = worker.ask("check", to_plain(job), job.patience)
        except NoAnswer as silence:
            if silence.status == -getattr(signal, "SIGVTALRM", math.inf):
                return lost("out of time: the watchdog ended its worker")
            return lost("out of time: " * silence.hung + str(silence))
        return from_plain(Part if job.parts > 1 else Result, answer)

    def close(self) -> None:
        self.processes.close()
