"""Code for each kind of term. Loading a module here adds its constants to `FORMS`."""

from . import branching, collections, functions, indexed, numbers, quantifiers, sets  # noqa: F401
from .table import FORMS

__all__ = ["FORMS"]
