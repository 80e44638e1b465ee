"""Fetches the source of the Mathlib that a project pins. Only the GitHub Action runs this.

    python -m preproof.workflow.ci.fetching key             names the commits, for the cache
    python -m preproof.workflow.ci.fetching fetch FOLDER    leaves them in FOLDER/mathlib and so on

`$PATHS` holds the inputs, one a line. A manifest may come from a stranger's pull request, so it
chooses nothing but a commit: the address is always the official one, and nothing fetched is run.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...parser.index import Checkout
from ...parser.project import project_root
from ...spec.errors import InputError
from ...spec.files import read_file

OFFICIAL = {
    "mathlib": "https://github.com/leanprover-community/mathlib4",
    "batteries": "https://github.com/leanprover-community/batteries",
}

_GIT_TIMEOUT = 600
"""Seconds. One commit of Mathlib is about 25 MB."""
_MAX_MANIFEST_BYTES = 1 << 20


def wanted_commits(paths: Sequence[str]) -> dict[str, str]:
    """The commit of each package, or nothing if the source is there already or is not pinned."""
    root = next(filter(None, (project_root(Path(path)) for path in (*paths, "."))), None)
    if root is None or Checkout.of_project(root) or not (root / "lake-manifest.json").is_file():
        return {}
    file = root / "lake-manifest.json"
    try:
        listed = json.loads(read_file(file, _MAX_MANIFEST_BYTES))["packages"]
        packages = {str(each["name"]): each for each in listed}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError("lake-manifest.json is not a manifest of Lake's") from None
    commits = {}
    for name, address in OFFICIAL.items():
        url, commit = (str(packages.get(name, {}).get(key)) for key in ("url", "rev"))
        is_official = url.lower().rstrip("/").removesuffix(".git") == address.lower()
        if is_official and re.fullmatch("[0-9a-f]{40}", commit):
            commits[name] = commit
    if "mathlib" in packages and "mathlib" not in commits:
        raise InputError("lake-manifest.json pins no commit of the official Mathlib")
    return commits if "mathlib" in commits else {}


def fetch(name: str, commit: str, folder: Path) -> None:
    """Leaves one commit's files in `folder/name`, whole or not at all, with no history."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch) / name
        draft.mkdir()
        _git(draft, "init", "--quiet")
        _git(draft, "fetch", "--quiet", "--depth=1", "--no-tags", OFFICIAL[name], commit)
        _git(draft, "-c", "core.symlinks=false", "checkout", "--quiet", commit)
        shutil.rmtree(draft / ".git")
        draft.rename(folder / name)


def _git(folder: Path, *arguments: str) -> None:
    environment = os.environ | {"GIT_TERMINAL_PROMPT": "0"}
    command = ["git", "-C", str(folder), *arguments]
    try:
        subprocess.run(
            command, env=environment, capture_output=True, timeout=_GIT_TIMEOUT, check=True
        )
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(f"git could not fetch {folder.name}: {said}") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"git could not fetch {folder.name}: {error}") from None


def main(arguments: Sequence[str]) -> None:
    """Prints a step's outputs. A failure only warns, since most statements need no source."""
    try:
        commits = wanted_commits([path for path in os.environ.get("PATHS", "").split("\n") if path])
        if arguments[0] == "key":
            print(f"commits={'-'.join(commits.values())}")
            return
        for name, commit in commits.items():
            if not Path(arguments[1], name).is_dir():
                fetch(name, commit, Path(arguments[1]))
        print("complete=true")
    except InputError as error:
        print(f"::warning::preproof goes on without Mathlib's source: {error}", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1:])
