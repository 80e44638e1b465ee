"""Signatures and preludes are read on demand, so a slip in one would show only where it is used."""

import re

from preproof import library, parser


def test_every_constant_can_be_read():
    names = [*library.constants()]
    for path in library.prelude_files():
        names += declared_in(path.read_text("utf-8"))
    text = "\n".join(f"def use{index} := @{name}" for index, name in enumerate(names))
    spec = parser.read_text(f"import Mathlib\n{text}")
    uses = [found for found in spec.declarations if found.name.startswith("use")]
    assert len(uses) == len(names)
    assert {use.text: use.problem.message for use in uses if use.problem} == {}


def declared_in(text):
    spaces = []
    for keyword, name in re.findall(r"(?m)^(?:protected )?(namespace|end|def) (\S+)", text):
        if keyword == "def":
            yield ".".join([*spaces, name])
        elif keyword == "namespace":
            spaces.append(name)
        else:
            spaces.pop()
