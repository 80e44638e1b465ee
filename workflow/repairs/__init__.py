"""Edits under which a refuted statement is confirmed. The user's file is never changed."""

from .trials import add_repairs

__all__ = ["add_repairs"]
