"""Compares the library's signatures with Lean's."""

import re

from preproof import library

from .asking import quoted, run_lean


def in_lean(signature):
    """Without the binders of a class that is preproof's own."""
    return re.sub(r" \[Operations \w+\]", "", signature)


def compare_signatures(lean):
    """For each library constant that Lean core has: is its type the same, and is it protected?"""
    commands = (
        f"#signature {quoted(name)} {quoted(f'axiom ours {in_lean(constant.signature)}')}"
        for name, constant in library.constants().items()
    )
    rows = run_lean(lean, commands, "signature")
    return {name: (same == "true", protected == "true") for name, same, protected in rows}
