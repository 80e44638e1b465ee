"""Code for each kind of term. Loading a module here adds its constants to `FORMS`."""

from . import branching, collections, functions, numbers, quantifiers, sets
from .table import FORMS

__all__ = ["FORMS", "branching", "collections", "functions", "numbers", "quantifiers", "sets"]
