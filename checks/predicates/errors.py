"""What compilation refuses."""

from __future__ import annotations

from ...library.values import Unsupported
from ...spec.document import Declaration
from ...spec.terms import Span


class CannotEvaluate(Unsupported):
    """A term has no meaning for preproof.

    `span` is into the text of `declaration`, which is None for the term that was being compiled.
    """

    def __init__(
        self, message: str, span: Span | None = None, declaration: Declaration | None = None
    ) -> None:
        super().__init__(message)
        self.span = span
        self.declaration = declaration


class NoMeaning(CannotEvaluate):
    """The library has a constant's signature, but nothing to compute it with."""

    def __init__(self, constant: str) -> None:
        super().__init__(f"`{constant}` cannot be evaluated")
        self.constant = constant
