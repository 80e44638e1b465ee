"""Propositions put to Z3: `proving` shows that they hold, and `models` proposes cases.

`translation` writes core terms as SMT-LIB, with rules from `numbers`, `functions` and
`collections`. `solver` hands the text to a process of its own. Without Z3, every answer is unknown.
"""

from . import collections, functions, numbers

__all__ = ["collections", "functions", "numbers"]
