"""Releases of Lean."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...spec.errors import InputError

_RELEASE = re.compile(r"(?:[\w./-]+:)?v?(4)\.([0-9]{1,4})(?:\.[0-9]+)?(?:-[\w.-]+)?")


class Version(NamedTuple):
    """A release candidate and a patch count as their release."""

    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


OLDEST = Version(4, 9)
"""What changed before this release is not followed."""


def version_in(text: str) -> Version | None:
    """The release in `4.9` or `leanprover/lean4:v4.9.0-rc1`. None for `stable` or a nightly."""
    found = _RELEASE.fullmatch(text.strip())
    return Version(int(found[1]), int(found[2])) if found else None


def given_version(text: str | None) -> Version | None:
    """The release that the user names."""
    version = None if text is None else version_in(text)
    if text is not None and version is None:
        raise InputError(f"{text!r} is no release of Lean 4: expected one such as 4.9 or v4.27.0")
    return version
