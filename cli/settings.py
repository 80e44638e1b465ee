"""Flags and configuration, merged and validated before any work starts."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .. import reports
from ..checks import Options
from ..reports.baseline import load_baseline
from ..spec.errors import InputError
from ..workflow.ci import gate
from ..workflow.run import Request
from .configuration import Configuration, find_configuration, load_configuration
from .delivery import Delivery
from .outputs import refuse_inputs, refuse_sources

FULL_DIAGNOSIS_KINDS = {"unused-hypothesis", "loose-bound", "needed-hypothesis"}
"""Findings that take further searches. A gate on one of them asks for those."""


class Settings:
    """A flag that was given outranks the configuration."""

    def __init__(self, flags: Mapping[str, Any], *, configured: bool = True) -> None:
        self._flags = flags
        if flags.get("config"):
            self._configuration = load_configuration(Path(flags["config"]))
        elif configured:
            self._configuration = find_configuration(flags.get("paths") or [])
        else:
            self._configuration = Configuration()

    def get(self, name: str, default: Any = None) -> Any:
        """A flag that was not given is None, False or empty."""
        flag = self._flags.get(name)
        if flag is not None and flag is not False and flag not in ([], ()):
            many = isinstance(flag, tuple)
            return list(self._flags[name]) if many else getattr(self._flags[name], "value", flag)
        configured = getattr(self._configuration, name, None)
        return default if configured is None else configured

    def request(self) -> Request:
        if not self.get("paths"):
            raise InputError("no input: name a path, or set `paths` in preproof.toml")
        defaults = Options()
        costly = gate.parse_fail_on(self.get("fail_on", [])) & FULL_DIAGNOSIS_KINDS
        budget, most = _checked_budget(self.get("budget", defaults.budget)), self.get("max_budget")
        if most is not None and self._flags.get("budget") is None:  # the file may be a stranger's
            budget = min(budget, most)
        options = Options(
            budget=budget,
            max_budget=None if most is None else _checked_budget(most, "--max-budget"),
            max_size=self.get("max_size"),
            parts=self.get("parts"),
            seed=self.get("seed", defaults.seed),
            backend=self.get("backend", defaults.backend),
            diagnose=self.get("diagnose", "full" if costly else defaults.diagnose),
            engine_files=tuple(map(os.path.abspath, self.get("engine", []))),
        )
        return Request(
            paths=self.get("paths"),
            extra=self.get("with_", []),
            options=options,
            only=self.get("only", []),
            status=self.get("status", "all"),
            changed_since=self.get("changed_since"),
            shard=_shard(self.get("shard", "1/1")),
            jobs=self.get("jobs"),
            scheduler=self.get("scheduler"),
            mathlib=self.get("mathlib"),
            lean_version=self.get("lean_version"),
            fields=self.get("field", []),
            cached=not self.get("no_cache"),
        )

    def output(self) -> str | None:
        """The file for the main result. It is never one of the inputs."""
        return self._writable(self.get("output"))

    def report_file(self, path: str | None = None) -> str | None:
        """As `output`, or for another path, where what is written is no Lean."""
        if target := self._writable(path or self.get("output")):
            refuse_sources(target)
        return target

    def _writable(self, path: str | None) -> str | None:
        if path is None or path == "-":
            return None
        if os.path.isdir(path):
            raise InputError(f"{path}: is a folder; name a file to write")
        listed = (
            name for key in ("paths", "with_", "engine", "files") for name in self.get(key, [])
        )
        # A baseline that only the configuration names may be made anew.
        refuse_inputs(path, [*listed, *filter(None, map(self._flags.get, ("config", "baseline")))])
        return path

    def delivery(self) -> Delivery:
        targets = [(self.get("format", "text"), self.report_file())]
        for entry in self.get("write", []):
            format, _, path = entry.partition("=")
            if not path:
                raise InputError(f"--write {entry}: expected FORMAT=FILE, such as html=report.html")
            targets.append((format, self.report_file(path)))
        written = [os.path.realpath(path) for _, path in targets if path]
        if twice := [path for path in written if written.count(path) > 1 and path != os.devnull]:
            raise InputError(f"{os.path.relpath(twice[0])}: two reports would be written there")
        for format, _ in targets:
            reports.check_request(format, self.get("source_url"))
        baseline = self.get("baseline")
        return Delivery(
            targets,
            self.get("source_url"),
            self.get("verbose", False),
            gate.parse_fail_on(self.get("fail_on", [])),
            load_baseline(baseline) if baseline else None,
        )


def _checked_budget(seconds: float, flag: str = "--budget") -> float:
    if not (0 < seconds < math.inf):
        raise InputError(f"{flag} {seconds:g}: expected a number of seconds above 0")
    return seconds


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise InputError(f"--shard {text}: expected I/N with I from 1 to N, such as 2/4")
    return int(found[1]), int(found[2])
