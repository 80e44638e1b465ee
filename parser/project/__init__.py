"""Files, imports, scopes and names: from Lean sources to a spec."""

from .building import build, build_expression, rebuild
from .elsewhere import declared_elsewhere
from .lake import project_root
from .sources import Source, lean_sources

__all__ = [
    "Source",
    "build",
    "build_expression",
    "declared_elsewhere",
    "lean_sources",
    "project_root",
    "rebuild",
]
