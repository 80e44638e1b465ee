"""Jobs on a Dask cluster that the user trusts."""

from __future__ import annotations

import atexit
import os
from functools import cache
from typing import Any

from ...spec.cache import fingerprint
from ...spec.errors import InputError
from ..results import Result
from .jobs import Job, lost
from .pool import Pool

PATIENCE = 20
"""Seconds to wait for the scheduler, and for a worker when the cluster has none."""


class Cluster:
    """Dask moves a job whose machine is lost to another one."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask: install preproof's `cluster` extra") from None
        try:
            self._client: Any = Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"{address}: cannot reach a Dask scheduler: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
            same = set(self._client.run(fingerprint).values()) == {fingerprint()}
        except Exception as error:
            self.close()
            raise InputError(f"{address}: no worker can run preproof: {error}") from None
        if not same:
            self.close()
            raise InputError(f"{address}: a worker has another version of preproof")
        self.slots = sum(self._client.nthreads().values())

    def run(self, job: Job) -> Result:
        try:
            future = self._client.submit(run_here, job, fingerprint(), pure=False)
            while True:
                try:
                    return future.result(timeout=PATIENCE)
                except TimeoutError:
                    if not self._client.nthreads():
                        return lost("the cluster has no workers left")
        except Exception as error:
            return lost(f"the cluster lost this job: {type(error).__name__}")

    def close(self) -> None:
        self._client.close()


def run_here(job: Job, version: str) -> Result:
    """Runs on the cluster, in a process of our own, so that a hang costs Dask no worker."""
    if version != fingerprint():
        return lost("its machine has another version of preproof")
    return _local_pool().run(job)


@cache
def _local_pool() -> Pool:
    pool = Pool(os.cpu_count() or 1)
    atexit.register(pool.close)
    return pool
