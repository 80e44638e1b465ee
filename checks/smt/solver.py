"""Asking Z3, within counted work."""

from __future__ import annotations

import json
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from ...library.work import UNITS_PER_SECOND, spend, units_left
from .syntax import PRELUDE, Tree, parsed

UNITS_PER_STEP = 5
"""Z3 takes about two million of its own steps a second."""
QUESTION_UNITS = 60_000
"""The price of any question: a new context, and the way there and back."""
MAX_INSTANCES, MAX_ROUNDS = 600, 8
"""Of quantifiers over endless types. A proof takes few, and a search for a model never ends."""
_ANY = 10**9
MAX_REALS = 4
"""Z3's complete procedure for real polynomials does not count the work of its resultants. With more
unknowns those can take minutes, so it is kept to linear reasoning about the products."""
SPARE_SECONDS = 0.5
"""CPU time that any question gets, beside that which its work stands for."""
PATIENCE = 4
"""The solver's watchdog allows this many times the CPU time that the work stands for."""


@dataclass(frozen=True)
class Answer:
    verdict: Literal["sat", "unsat", "unknown"]
    values: dict[str, Tree] = field(default_factory=dict[str, Tree])


class _Thread(threading.local):
    process: subprocess.Popen[str] | None = None
    ended = 0


_thread = _Thread()


@cache
def is_installed() -> bool:
    return find_spec("z3") is not None


def times_ended() -> int:
    """How often the watchdog has ended this thread's solver."""
    return _thread.ended


def solve(
    commands: Sequence[str], units: int, wanted: Sequence[str] = (), over_tables: bool = False
) -> Answer:
    """Whether the assertions can all hold, and if so the values of the `wanted` constants.

    With `over_tables`, a quantifier ranges over tables, such as all colourings. Z3 would fail to
    eliminate it, so it is told to go through instances, for as long as the work lasts.
    """
    spend(QUESTION_UNITS)
    steps = min(units, units_left()) // UNITS_PER_STEP
    if not steps or not is_installed():
        return Answer("unknown")
    instances, rounds = (_ANY, _ANY) if over_tables else (MAX_INSTANCES, MAX_ROUNDS)
    options = {
        "rlimit": steps,
        "smt.qi.max_instances": instances,
        "smt.mbqi.max_iterations": rounds,
        "smt.arith.nl.nra": "false",  # the same procedure, when another calls it
    }
    settings = (f"(set-option :{name} {value})" for name, value in options.items())
    check = f"(check-sat-using {'smt' if over_tables or _has_many_reals(commands) else 'default'})"
    questions = [
        ("\n".join([*settings, PRELUDE, *commands, check]), ""),
        ("(get-info :rlimit)", ""),
    ]
    if wanted:
        questions.append((f"(set-option :rlimit 0)(get-value ({' '.join(wanted)}))", "sat"))
    seconds = SPARE_SECONDS + PATIENCE * steps * UNITS_PER_STEP / UNITS_PER_SECOND
    verdict, *more = [answer.strip() for answer in _exchange([questions, seconds])] or [""]
    if not more or any(each.startswith("(error") for each in (verdict, *more)):
        spend(steps * UNITS_PER_STEP)
        return Answer("unknown")
    counted: Any = parsed(more[0])
    spend(min(int(counted[0][1]), steps) * UNITS_PER_STEP)
    pairs: Any = parsed(more[1])[0] if more[1:] else []
    return Answer(verdict, dict(pairs)) if verdict in ("sat", "unsat") else Answer("unknown")


def _has_many_reals(commands: Sequence[str]) -> bool:
    """A root is a real constant of its own, and Z3 makes one of each quotient."""
    declared = sum(c.startswith("(declare-const") and c.endswith(" Real)") for c in commands)
    return declared + sum(command.count("(rdiv ") for command in commands) > MAX_REALS


def _exchange(request: object) -> list[str]:
    """No answers if the process was ended."""
    process = _thread.process or _started()
    assert process.stdin and process.stdout
    _thread.process, answer = None, ""
    try:
        with suppress(OSError):
            print(json.dumps(request), file=process.stdin, flush=True)
            answer = process.stdout.readline()
    finally:
        if answer:
            _thread.process = process
        else:  # also after an interruption: its next line would answer this question
            _thread.ended += 1
            process.kill()
            process.communicate()
    return json.loads(answer or "[]")


def _started() -> subprocess.Popen[str]:
    """It ends by itself when this process does, since its input then closes."""
    return subprocess.Popen(
        [sys.executable, "-P", str(Path(__file__).with_name("server.py"))],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="ascii",
    )
