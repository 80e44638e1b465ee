"""The signatures of the library's constants as core terms, so that no stage reads their text.

`signatures.tsv` has a row for each constant: its name, a checksum of the signature as written, and
what the elaborator made of it. `make signatures` writes it, and a test holds it current.

    Nat.gcd    5e0f31c2    (λ (m : Nat) (λ (n : Nat) Nat))

There is a `λ` for each parameter that takes an argument, and then the type of the result.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from zlib import crc32

from ..spec.notation import read_term
from ..spec.terms import Binder, Lam, Term
from .work import uncounted

TABLE = Path(__file__).with_name("signatures.tsv")


def checksum(signature: str) -> str:
    return f"{crc32(signature.encode()):08x}"


@cache
def rows() -> dict[tuple[str, str], str]:
    """The text of each term, by name and checksum."""
    lines = (line.split("\t") for line in TABLE.read_text("utf-8").splitlines())
    return {(name, digest): term for name, digest, term in lines}


def elaborated(name: str, signature: str) -> tuple[tuple[Binder, ...], Term]:
    """A constant's parameters and the type of its result."""
    binders: list[Binder] = []
    term = _term(name, signature)
    while isinstance(term, Lam):
        binders.append(term.binder)
        term = term.body
    return tuple(binders), term


def _term(name: str, signature: str) -> Term:
    if stored := rows().get((name, checksum(signature))):
        return read_term(stored)
    # A program may `define` constants of its own. Only for those does the library call the parser.
    with uncounted():
        return import_module("...parser.signatures", __name__).elaborate(name)
