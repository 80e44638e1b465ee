"""What the prose and the Lean each say, in one form: comparisons, and formulas that stand alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ...syntax import tree
from ...syntax.walking import children, walk
from ..subject import Outline, bare, chain, is_hypothesis
from .latex import RELATIONS, Written, formulas_in, statement_end
from .values import ARITHMETIC, normal

_INTEGERS = {"ℕ": 0, "Nat": 0, "ℕ+": 1, "PNat": 1, "ℤ": None, "Int": None}
"""Each with its least value."""
_OTHER_NUMBERS = ("ℝ", "Real", "ℚ", "Rat", "ℝ≥0", "NNReal", "ℂ", "Complex")


@dataclass(frozen=True)
class Variable:
    is_integer: bool | None
    """None where its type is not written."""
    least: int | None = None
    is_unique: bool = True
    """Whether the Lean binds the name only once."""


@dataclass(eq=False)
class Formula:
    tree: tree.Syntax
    """In the form that `values.normal` gives."""
    text: str
    offset: int = 0
    is_remark: bool = False
    """Whether it comes after the prose's first paragraph, and so may be about something else."""

    @cached_property
    def parts(self) -> list[tree.Syntax]:
        found = [self.tree]
        for node in found:
            if isinstance(node, tree.Infix):
                found += (node.left, node.right)
            elif isinstance(node, tree.Apply):
                found += node.args
        return found

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(node.name for node in self.parts if isinstance(node, tree.Ident))

    @cached_property
    def functions(self) -> frozenset[str]:
        calls = (node.function for node in self.parts if isinstance(node, tree.Apply))
        return frozenset(call.name for call in calls if isinstance(call, tree.Ident))

    @cached_property
    def unknowns(self) -> frozenset[str]:
        """The texts of the parts that are not arithmetic."""
        return frozenset(node.what for node in self.parts if isinstance(node, tree.Unsupported))


@dataclass(eq=False)
class Comparison:
    relation: str
    left: Formula
    right: Formula
    is_assumed: bool = False
    """Whether it is one of the Lean statement's hypotheses."""

    @property
    def text(self) -> str:
        return f"{self.left.text} {self.relation} {self.right.text}"


@dataclass
class Claims:
    comparisons: list[Comparison] = field(default_factory=list)
    formulas: list[Formula] = field(default_factory=list)
    """The sides of the comparisons, and in prose each formula that stands alone."""
    whole: tuple[tree.Syntax, ...] = ()
    """The trees in which to look for `arguments`."""
    read: Callable[[tree.Syntax], Formula] = lambda part: Formula(part, "")

    @cached_property
    def arguments(self) -> list[Formula]:
        """Formulas inside others, as `n + 1` is in `f (n + 1)`."""
        return [self.read(part) for whole in self.whole for part in _arguments(whole)]

    def opposite(self, formula: Formula) -> list[Formula]:
        """The other side of each comparison in which a formula stands."""
        pairs = ((each.left, each.right) for each in self.comparisons)
        return [b if a is formula else a for a, b in pairs if formula in (a, b)]


def variables_of(node: tree.Definition) -> dict[str, Variable]:
    """The names that may be numbers, as far as the text says."""
    nodes = list(walk(node))
    binders = [each for each in nodes if isinstance(each, tree.Binder)]
    types = (binder.type for binder in node.binders if binder.type and not is_hypothesis(binder))
    in_types = {id(part) for type in types for part in walk(type)}  # the `m` of `(m : ℕ) → Fin m`
    binders = [binder for binder in binders if id(binder) not in in_types]
    counts = Counter(binder.name for binder in binders)
    applied = {getattr(n.function, "name", "") for n in nodes if isinstance(n, tree.Apply)}
    found = {}
    for binder in reversed(binders):
        type = getattr(binder.type and bare(binder.type), "name", "")
        is_unique = counts[binder.name] == 1
        if type in _INTEGERS or type in _OTHER_NUMBERS:
            found[binder.name] = Variable(type in _INTEGERS, _INTEGERS.get(type), is_unique)
        elif binder.type is None and binder.name not in applied:
            found.setdefault(binder.name, Variable(None, None, is_unique))
    return found


def claims_of_prose(prose: str, variables: dict[str, Variable]) -> Claims:
    claims = Claims()
    end = statement_end(prose)
    for parts in formulas_in(prose, variables):
        written = [part for part in parts if isinstance(part, Written)]
        sides = [
            Formula(normal(each.tree, variables, repr), each.text, is_remark=each.offset >= end)
            for each in written
        ]
        relations = (part for part in parts if isinstance(part, str))
        claims.formulas += sides
        claims.comparisons += [
            Comparison(relation, left, right)
            for relation, (left, right) in zip(relations, pairwise(sides), strict=True)
        ]
    claims.whole = tuple(formula.tree for formula in claims.formulas)
    return claims


def claims_of_lean(node: tree.Definition, text: str, variables: dict[str, Variable]) -> Claims:
    def words(part: tree.Syntax) -> str:
        return " ".join(text[slice(*part.span)].split()) if part.span else getattr(part, "name", "")

    def formula(part: tree.Syntax) -> Formula:
        return Formula(normal(part, variables, words), words(part), (part.span or (0,))[0])

    binders = Outline(node).binders
    assumed = {id(part) for b in binders if b.type for part in chain(b.type, "∧")}
    assumed |= set(map(id, binders))
    claims = Claims(whole=(node,), read=formula)
    for source, relation, left, right in _comparisons(node):
        comparison = Comparison(relation, formula(left), formula(right), id(source) in assumed)
        claims.comparisons.append(comparison)
        claims.formulas += (comparison.left, comparison.right)
    return claims


def _arguments(node: tree.Syntax) -> Iterator[tree.Syntax]:
    """The arithmetic that stands in anything but a comparison, or more arithmetic."""
    for part in walk(node):
        is_operator = isinstance(part, tree.Infix) and part.op in ARITHMETIC | RELATIONS
        if not (is_operator or isinstance(part, tree.Paren | tree.Ascribe)):
            for inner in children(part):
                while isinstance(inner, tree.Paren | tree.Ascribe):
                    inner = inner.inner if isinstance(inner, tree.Paren) else inner.value
                if isinstance(inner, tree.Infix) and inner.op in ARITHMETIC:
                    yield inner


def _comparisons(node: tree.Syntax) -> Iterator[tuple[tree.Syntax, str, tree.Syntax, tree.Syntax]]:
    for part in {id(each): each for each in walk(node)}.values():
        if isinstance(part, tree.Infix) and part.op in RELATIONS:
            yield part, part.op, part.left, part.right
        elif isinstance(part, tree.Binder) and part.predicate and part.predicate[0] in RELATIONS:
            yield part, part.predicate[0], tree.Ident(part.name, span=part.span), part.predicate[1]
