"""The `mcp` command: preproof's tools for an agent, over standard input and output."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path

from ..spec.errors import InputError
from . import flags


def mcp(
    with_: flags.With = None,
    mathlib: flags.Mathlib = None,
    lean_version: flags.LeanVersion = None,
    budget: flags.Budget = None,
    max_budget: flags.MaxBudget = None,
    max_size: flags.MaxSize = None,
    seed: flags.Seed = None,
    backend: flags.WithBackend = None,
    jobs: flags.Jobs = None,
    no_cache: flags.NoCache = False,
    config: flags.Config = None,
) -> None:
    """Serve the project in the working folder to an agent, by the Model Context Protocol."""
    given = dict(locals())
    if find_spec("mcp") is None:
        raise InputError("this needs the MCP SDK: install preproof's `mcp` extra")
    from ..parser.project import project_root
    from ..workflow.serving.server import serve
    from .settings import Settings

    root = project_root(Path.cwd()) or Path.cwd()
    serve(Settings(given | {"paths": [os.path.relpath(root)]}).request())
