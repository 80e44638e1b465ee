import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from preproof.checks.running.resources import collect_seldom
from preproof.checks.running.watchdog import Watchdog
from preproof.spec.depth import deep_recursion

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-P", "-m", "preproof.cli.main"]


def pytest_collection_finish():
    """Most tests search in this process, so it collects garbage as a worker does."""
    collect_seldom()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """A search that runs in the test's own process has no worker's watchdog."""
    with Watchdog(120), deep_recursion():
        return (yield)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps the tests out of the user's cache."""
    os.environ["PREPROOF_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared holds third-party inputs, and is absent")
    return folder


@pytest.fixture(scope="session")
def tool():
    """Finds a program on PATH. Without it the test skips, or fails where CI requires it."""

    def find(name):
        if path := shutil.which(name):
            return path
        if os.environ.get("PREPROOF_REQUIRE_TOOLS"):
            pytest.fail(f"{name} is required but not on PATH")
        pytest.skip(f"{name} is not on PATH")

    return find


@pytest.fixture(scope="session")
def lean(tool):
    return tool("lean")


@pytest.fixture(scope="session")
def preproof():
    """Runs the real command in a process of its own."""

    def run(*arguments, cwd=None, stdin="", env=None, timeout=300):
        return subprocess.run(
            [*COMMAND, *map(str, arguments)],
            cwd=cwd,
            input=stdin,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )

    run.command = COMMAND
    return run
