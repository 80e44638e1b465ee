"""Propositions put to Z3: `proving` shows that they hold, and `models` proposes cases.

`translation` writes core terms as SMT-LIB, with rules from `numbers` and `collections`. `solver`
hands the text to a process of its own. Where Z3 is not installed, every answer is "unknown".
"""

from . import collections, numbers

__all__ = ["collections", "numbers"]
