"""The folders import each other in one direction only."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

ALLOWED = {
    "spec": set(),
    "library": {"spec"},
    "parser": {"spec", "library"},
    "engine": set(),
    "checks": {"spec", "library", "engine"},
    "reports": {"spec", "checks.results"},
    "workflow": {"spec", "library", "parser", "engine", "checks", "reports"},
    "cli": {"spec", "library", "parser", "engine", "checks", "reports", "workflow", "examples"},
}

INSIDE_CHECKS = {
    "logic": set(),
    "replay": {"logic"},
    "smt": {"logic", "replay"},
    "vacuity": {"logic", "replay", "smt"},
    "bounds": {"logic"},
    "native": {"logic", "bounds"},
    "predicates": {"logic", "bounds", "native"},
    "search": {"logic", "replay", "smt", "vacuity", "bounds", "native", "predicates"},
    "diagnosis": {"logic", "replay", "predicates", "search"},
    "engines": {"logic", "replay", "predicates", "search"},
    "running": {"logic", "replay", "smt", "predicates", "search", "diagnosis", "engines"},
}
"""The other folders of `checks/` that each may import."""


def imports_of(path, root):
    package = path.relative_to(root).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (f"absolute {a.name}" for a in node.names if a.name.startswith("preproof"))
        elif isinstance(node, ast.ImportFrom) and node.level:
            base = [*package[: len(package) - node.level + 1], *filter(None, [node.module])]
            yield from (".".join([*base, alias.name]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("preproof"):
            yield f"absolute {node.module}"


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_folder_imports_only_what_it_may(folder, root):
    allowed = tuple(f"{name}." for name in ALLOWED[folder] | {folder})
    files = list((root / folder).rglob("*.py"))
    stray = [
        (str(path), name)
        for path in files
        for name in imports_of(path, root)
        if not f"{name}.".startswith(allowed)
    ]
    assert files
    assert stray == []


@pytest.mark.parametrize("folder", INSIDE_CHECKS)
def test_a_folder_of_checks_imports_only_what_it_may(folder, root):
    barred = tuple(
        f"checks.{name}." for name in {*INSIDE_CHECKS} - {folder, *INSIDE_CHECKS[folder]}
    )
    files = list((root / "checks" / folder).rglob("*.py"))
    stray = [
        (str(path), name)
        for path in files
        for name in imports_of(path, root)
        if f"{name}.".startswith(barred)
    ]
    assert files
    assert stray == []


def test_the_arrows_cover_every_folder_of_checks_and_make_no_circle(root):
    folders = {path.parent.name for path in (root / "checks").glob("*/__init__.py")}
    assert set(TopologicalSorter(INSIDE_CHECKS).static_order()) == folders


def test_regions_know_nothing_of_how_they_are_derived(root):
    files = (root / "checks/bounds/regions").glob("*.py")
    names = {name for path in files for name in imports_of(path, root)}
    assert names
    assert [name for name in names if name.startswith("checks.bounds.derive")] == []


def test_help_loads_nothing_heavy():
    code = "import sys, preproof.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True).split()
    heavy = {"lark", "yaml", "jinja2", "flint", "llvmlite", "dask", "preproof.library"}
    assert "typer" in loaded
    assert heavy.isdisjoint(loaded)
