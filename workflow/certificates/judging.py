"""Asking Lean. It runs only at the user's command, since a Lean file can run any code."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ...parser.project.lake import project_root
from ...spec.errors import InputError
from .certify import Certificate

LEAN_SECONDS = 300
"""For one file. Importing Mathlib from a cold disk can take a minute."""
STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}


def judge(certificates: Sequence[Certificate], jobs: int = 1) -> None:
    """Marks each certificate that has a text as accepted or rejected."""
    written = [each for each in certificates if each.text]
    commands = [_command(each) for each in written]
    running: set[subprocess.Popen[str]] = set()
    threads = ThreadPoolExecutor(jobs)
    try:
        list(threads.map(partial(_judge, running), written, commands))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for process in list(running):
            _stop(process)


def _command(certificate: Certificate) -> tuple[list[str], Path | None]:
    """The program, and the folder in which it finds the project's toolchain and packages."""
    source = Path(certificate.statement.file).absolute()
    root = project_root(source)
    if root and (lake := shutil.which("lake")):
        return [lake, "env", "lean"], root
    if lean := shutil.which("lean"):
        return [lean], source.parent if source.parent.is_dir() else None
    raise InputError("--lean needs `lake` or `lean` on the PATH")


def _judge(
    running: set[subprocess.Popen[str]],
    certificate: Certificate,
    invocation: tuple[list[str], Path | None],
) -> None:
    command, folder = invocation
    with TemporaryDirectory(prefix="preproof-") as scratch:
        path = Path(scratch, "Certificate.lean")
        path.write_text(certificate.text, encoding="utf-8")
        try:
            process = subprocess.Popen(
                [*command, str(path)],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            )
        except OSError as error:
            raise InputError(f"{command[0]}: {error.strerror}") from None
        running.add(process)
        try:
            output = process.communicate(timeout=LEAN_SECONDS)[0].replace(f"{path}:", "line ")
            why = _objection(certificate, process.returncode, output)
        except subprocess.TimeoutExpired:
            _stop(process)
            why = f"Lean did not finish within {LEAN_SECONDS} s"
        running.discard(process)
    certificate.standing, certificate.why = "rejected" if why else "accepted", why


def _objection(certificate: Certificate, status: int, output: str) -> str:
    """Empty only if Lean succeeded and itself said that the theorem rests on the usual axioms."""
    if status:
        errors = (line for line in output.splitlines() if "error" in line)
        return next(errors, f"Lean ended with status {status}")[:300]
    assert certificate.proof is not None
    said = re.findall(
        rf"'{re.escape(certificate.proof.name)}' (?:does not depend|depends on axioms: \[([^\]]*))",
        output,
    )
    if not said:
        return "Lean did not list the theorem's axioms"
    others = {word for each in said for word in re.findall(r"[^,\s]+", each)} - STANDARD_AXIOMS
    return f"it rests on {', '.join(sorted(others))}" if others else ""


def _stop(process: subprocess.Popen[str]) -> None:
    with suppress(OSError, AttributeError):
        os.killpg(process.pid, signal.SIGKILL)  # `lake env` has Lean as a child
    process.kill()
    process.wait()
