"""Compares the library's signatures with Lean's."""

from preproof import library

from .asking import quoted, run_lean


def compare_signatures(lean):
    """For each library constant that Lean core has: is its type the same, and is it protected?"""
    commands = (
        f"#signature {quoted(name)} {quoted(f'axiom ours {constant.signature}')}"
        for name, constant in library.constants().items()
    )
    rows = run_lean(lean, commands, "signature")
    return {name: (same == "true", protected == "true") for name, same, protected in rows}
