"""The declaration that is being looked over: its tree, its text and, on demand, its types."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from ...spec.document import Declaration, Finding
from ...spec.terms import App, Binder, Forall, Lam, Num, Pi, Span, Term
from ...spec.traverse import subterms
from ..elaborator.partial import PartialTypes
from ..syntax import tree
from ..syntax.entries import Environment
from ..syntax.walking import walk

MAX_QUOTE = 60
"""Characters of the source in one message. The finding's place leads to the rest."""
_PROPOSITION = frozenset([*"=≠<≤>≥∣∈∉⊆⊂∧∨↔¬∃", "[MOD]", "[ZMOD]"])
_HYPOTHESIS_NAME = re.compile(r"_?h.*|_")


class Subject:
    """`guess` gives what types can be had where the declaration has no full reading.

    That costs a second elaboration, so a check looks at the tree first and asks for types last.
    """

    def __init__(
        self,
        declaration: Declaration,
        node: tree.Definition,
        environment: Environment,
        guess: Callable[[], PartialTypes],
    ) -> None:
        self.declaration = declaration
        self.node = node
        self.environment = environment
        self.section = environment.variables().binders
        self._guess = guess

    @property
    def is_statement(self) -> bool:
        return self.declaration.kind == "theorem"

    @cached_property
    def nodes(self) -> list[tree.Syntax]:
        """All that is written in the declaration, each once, parents first."""
        return list({id(node): node for node in walk(self.node)}.values())

    @cached_property
    def infixes(self) -> list[tree.Infix]:
        return [node for node in self.nodes if type(node) is tree.Infix and node.span]

    @cached_property
    def bindings(self) -> list[tree.Binding]:
        return [node for node in self.nodes if type(node) is tree.Binding and node.span]

    @cached_property
    def binders(self) -> list[tree.Binder]:
        return [node for node in self.nodes if isinstance(node, tree.Binder)]

    @cached_property
    def typed_names(self) -> set[str]:
        return {binder.name for binder in (*self.binders, *self.section) if binder.type}

    @cached_property
    def names(self) -> list[tree.Ident]:
        return [node for node in self.nodes if type(node) is tree.Ident]

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.node)

    # Types

    @cached_property
    def partial(self) -> PartialTypes:
        return self._guess()

    @cached_property
    def terms(self) -> list[Term]:
        """Every core term that could be had, with all its parts."""
        declaration = self.declaration
        if declaration.problem:
            wholes = self.partial.terms
        else:
            wholes = [term for term in (declaration.type, declaration.value) if term]
        return [part for whole in wholes for part in subterms(whole)]

    @cached_property
    def _by_span(self) -> dict[Span | None, App | Num]:
        """A cast shares the span of what it casts, so the innermost term is kept."""
        return {term.span: term for term in self.terms if isinstance(term, App | Num)}

    def term_at(self, node: tree.Syntax) -> App | Num | None:
        return self._by_span.get(node.span) if node.span else None

    def binder_at(self, node: tree.Binder) -> Binder | None:
        binders = (term.binder for term in self.terms if isinstance(term, Lam | Pi | Forall))
        return next((binder for binder in binders if binder.span == node.span), None)

    # Text

    def text(self, node: tree.Syntax | Term) -> str:
        """The words of a part, on one line; empty for what a notation expanded to."""
        span = getattr(node, "span", None)
        return " ".join(self.declaration.text[slice(*span)].split()) if span else ""

    def quote(self, node: tree.Syntax | Term) -> str:
        text = self.text(node)
        return f"`{text if len(text) <= MAX_QUOTE else text[: MAX_QUOTE - 1] + '…'}`"

    def finding(
        self, kind: str, node: tree.Syntax | Term, message: str, minor: bool = False
    ) -> Finding:
        span = getattr(node, "span", None)
        line, column = self.declaration.position(span[0]) if span else (0, 0)
        return Finding(kind, message, minor, line, column)


class Outline:
    """A statement as written, with its leading `∀` and `→` taken for binders and hypotheses."""

    def __init__(self, node: tree.Definition) -> None:
        self.binders = list(node.binders)
        self.leading: list[tree.Syntax] = []
        """The `∀` and `→` nodes that were taken apart."""
        body = bare(node.type or tree.Hole())
        while True:
            if isinstance(body, tree.Binding) and body.op == "∀":
                self.binders += body.binders
                rest = body.body
            elif isinstance(body, tree.Infix) and body.op == "→":
                self.binders.append(tree.Binder("_", body.left, span=body.left.span))
                rest = body.right
            else:
                break
            self.leading.append(body)
            body = bare(rest)
        self.conclusion = body


def unfinished(work: str, error: Exception) -> Finding:
    """A fault of ours in a warning is reported, and never costs the statement."""
    why = f"internal failure: {type(error).__name__}: {error!s:.200}"
    return Finding("unfinished", f"{work} ended: {why}")


def bare(node: tree.Syntax) -> tree.Syntax:
    while isinstance(node, tree.Paren):
        node = node.inner
    return node


def chain(node: tree.Syntax, op: str) -> Iterator[tree.Syntax]:
    """The operands of `a ∧ b ∧ c`, however it is bracketed."""
    stack = [node]
    while stack:
        part = bare(stack.pop())
        if isinstance(part, tree.Infix) and part.op == op:
            stack += (part.right, part.left)
        else:
            yield part


def is_hypothesis(binder: tree.Binder) -> bool:
    """By its looks, since its type may have no reading."""
    if binder.type is None or binder.brackets == "instance":
        return False
    is_relation = getattr(bare(binder.type), "op", "") in _PROPOSITION
    return is_relation or bool(_HYPOTHESIS_NAME.fullmatch(binder.name))


def is_numeral(node: tree.Syntax) -> bool:
    node = bare(node)
    if isinstance(node, tree.Prefix) and node.op == "-":
        node = node.operand
    return isinstance(node, tree.Number)
