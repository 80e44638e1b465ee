"""Compares the statuses that preproof reads from a LaTeX blueprint with leanblueprint's own.

    python benchmarks/leanblueprint_statuses.py CHECKOUT [--python PYTHON]

PYTHON must have leanblueprint installed, and `kpsewhich` must be on PATH. plasTeX runs on a copy
of the blueprint, so give only a checkout that you trust. The exit status is 1 if a node differs.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

# The border and fill of a node in leanblueprint's graph, for each of preproof's statuses.
COLOURS = {
    "mathlib": ("darkgreen", None),
    "defined": ("green", "#B0ECA3"),
    "fully_proved": (None, "#1CAC78"),
    "proved": (None, "#9CEC8B"),
    "can_prove": ("green", "#A3D6FF"),
    "stated": ("green", ""),
    "not_ready": ("#FFAA33", None),
    "can_state": ("blue", None),
    "planned": ("", None),
}


def their_nodes() -> list[dict[str, Any]]:
    """Runs in leanblueprint's environment, in the folder of `web.tex`."""
    from plasTeX import TeXDocument
    from plasTeX.Config import defaultConfig
    from plasTeX.Renderers.HTML5.Config import addConfig
    from plasTeX.TeX import TeX

    os.environ["TEXINPUTS"] = "."
    config = defaultConfig()
    addConfig(config)
    config.read("plastex.cfg")
    document = TeXDocument(config=config)
    document.userdata.update({"jobname": "web", "working-dir": os.getcwd()})
    TeX(document, file="web.tex").parse()
    drawing = document.userdata["dep_graph"]
    drawn = {id(node) for graph in drawing["graphs"].values() for node in graph.nodes}
    return [
        {
            "label": node.id,
            "colours": [drawing["colorizer"](node), drawing["fillcolorizer"](node)],
        }
        for node in document.allChildNodes
        if id(node) in drawn
    ]


def compare(checkout: Path, python: str) -> int:
    from preproof.parser import read
    from preproof.parser.readers.annotation import annotate
    from preproof.parser.readers.detection import gather
    from preproof.spec.document import Spec

    with TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(checkout / "blueprint", Path(folder, "blueprint")))
        listing = Path(folder, "nodes.json")
        command = [python, os.path.abspath(__file__), "--list", str(listing)]
        subprocess.run(command, cwd=copy / "src", check=True, capture_output=True)
        theirs = json.loads(listing.read_text())
    spec = read(checkout / "blueprint")
    # leanblueprint sees only the LaTeX, while `read` also marks what another package declares.
    from_latex = annotate(Spec([]), gather([checkout / "blueprint"], ()))
    ours = {node.label: node for node in from_latex.nodes}
    unlabelled = iter([label for label in ours if ".tex:" in label])
    differences = []
    for other in theirs:
        label, colours = other["label"], other["colours"]
        if re.fullmatch(r"a\d{10}", label):  # plasTeX numbers a node that has no label
            label = next(unlabelled, label)
        if (node := ours.pop(label, None)) is None:
            differences.append(f"{label}: not read")
        elif not _agrees(node.status, colours):
            differences.append(f"{label}: {node.status}, but its colours are {colours}")
    for difference in differences:
        print(difference)
    print(f"{len(theirs) - len(differences)} of {len(theirs)} nodes agree")
    print("Outside leanblueprint's graph:", ", ".join(ours) or "none")
    print("Statuses:", dict(Counter(node.status for node in spec.nodes)))
    print(
        f"{sum(bool(node.declarations) for node in spec.nodes)} nodes have declarations, "
        f"{sum(bool(node.missing) for node in spec.nodes)} name a missing one, and "
        f"{sum(not (node.declarations or node.missing) for node in spec.nodes)} name none"
    )
    return bool(differences or not theirs)


def _agrees(status: str, colours: list[str]) -> bool:
    return all(
        ours in (None, theirs) for ours, theirs in zip(COLOURS[status], colours, strict=True)
    )


def main() -> int:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("checkout", type=Path, nargs="?", default=Path())
    arguments.add_argument("--python", default=sys.executable)
    arguments.add_argument("--list", type=Path, help=argparse.SUPPRESS)
    given = arguments.parse_args()
    if given.list:
        given.list.write_text(json.dumps(their_nodes()))
        return 0
    return compare(given.checkout, given.python)


if __name__ == "__main__":
    sys.exit(main())
