"""Programs written against the first release keep working.

`data/format1/api.tsv` holds that release's signatures. A parameter ends in `=` if it has a
default, and starts with `!` if it can only be given by name.
"""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASED = [
    line.split("\t") for line in (HERE / "data/format1/api.tsv").read_text("utf-8").splitlines()
]


def documented():
    page = (HERE.parent / "docs/api.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(preproof[\w.]*)` \| (.*) \|$", page)
    return {(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)}


def test_every_documented_name_imports():
    missing = [pair for pair in documented() if not hasattr(import_module(pair[0]), pair[1])]
    assert missing == []


def test_every_released_name_is_documented():
    assert {(module, name) for module, name, _ in RELEASED if "." not in name} <= documented()


@pytest.mark.parametrize("module", sorted({row[0] for row in RELEASED}))
def test_every_released_call_still_binds(module):
    for _, name, written in (row for row in RELEASED if row[0] == module):
        found = reduce(getattr, name.split("."), import_module(module))
        if written == "-":
            continue
        signature = inspect.signature(found)
        old = [each for each in written.removeprefix("()").split() if not each.startswith("*")]
        in_order = [each.strip("=") for each in old if not each.startswith("!")]
        assert list(signature.parameters)[: len(in_order)] == in_order, name
        signature.bind(**{each.strip("!="): None for each in old})
        signature.bind(**{each.strip("!"): None for each in old if not each.endswith("=")})
