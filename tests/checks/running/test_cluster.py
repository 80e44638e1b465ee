"""A real Dask scheduler and two workers, on the loopback interface."""

import json
import subprocess
import sys
import time

import pytest
from preproof import parser
from preproof.checks import Options, check
from preproof.checks.running.cluster import Cluster

distributed = pytest.importorskip("distributed")

SOURCE = "".join(
    f"theorem t{k} (n : ℕ) : (n + {k}) % 12 ≠ 0 ∨ {k} % 2 = 0 := by sorry\n" for k in range(12)
)


@pytest.fixture
def cluster(tmp_path):
    def start(*arguments):
        command = [sys.executable, "-P", "-m", *arguments, "--no-dashboard", "--host", "127.0.0.1"]
        command += ["--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))

    processes, file = [], tmp_path / "scheduler.json"
    try:
        start("distributed.cli.dask_scheduler", "--port", "0", "--scheduler-file", str(file))
        deadline = time.monotonic() + 120
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        for _ in range(2):
            start("distributed.cli.dask_worker", address, "--nthreads", "1", "--no-nanny")
        with distributed.Client(address, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_run_survives_the_death_of_a_cluster_worker(cluster):
    address, workers = cluster

    def kill_one_midway(done, total):
        if done == 3:
            workers[0].kill()

    runner = Cluster(address)
    try:
        options = Options(budget=60, max_size=14)
        results = check(parser.read_text(SOURCE), options, runner=runner, progress=kill_one_midway)
    finally:
        runner.close()
    assert runner.slots == 2
    assert workers[0].wait(10) < 0
    assert [result.verdict for result in results.results] == ["confirmed", "refuted"] * 6
    assert [result.counterexample for result in results.results[1::2]] == [
        {"n": str(12 - k)} for k in range(1, 12, 2)
    ]
