"""Phrases that reasons and findings share."""

from __future__ import annotations

from collections.abc import Mapping


def listed(case: Mapping[str, object]) -> str:
    """`a = 1, b = 2`."""
    return ", ".join(f"{name} = {value}" for name, value in case.items())


def so_many(count: int, noun: str) -> str:
    """`1 case`, `1,200 cases`."""
    return f"{count:,} {noun}" + "s" * (count != 1)


def cut_short(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
