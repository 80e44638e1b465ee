"""Lean files that prove refutations, so that no one has to trust preproof."""

from .certify import Certificate, certify, combined_text
from .judging import judge

__all__ = ["Certificate", "certify", "combined_text", "judge"]
