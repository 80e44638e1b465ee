"""FLINT's names. It takes 60 ms to load, so it is loaded when the first of them is used."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    value = globals()[name] = getattr(import_module("flint"), name)
    return value
