"""Variables that are not the ones meant, or do not have the type meant."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from ...spec.display import show_term
from ...spec.document import Finding
from ...spec.terms import INT, NAT
from ..elaborator.headers import auto_bound_message
from ..elaborator.mentions import mentioned_names
from ..elaborator.names import could_be_auto_bound
from ..syntax import tree
from ..syntax.walking import walk
from .prose import speaks_of_reals
from .subject import Subject, bare, is_hypothesis

_COMPARISONS = frozenset("=≠<≤>≥")
_GENERIC = ("abs", "max", "min")
"""Functions that leave the type of their argument open."""


def undeclared_names(subject: Subject) -> Iterator[Finding]:
    """Auto-bound names, where elaboration stopped before it could report them."""
    environment = subject.environment
    if not (subject.declaration.problem and environment.auto_implicit):
        return
    declared = {binder.name for binder in (*subject.binders, *subject.section)}
    applied = {_applied_name(node) for node in subject.nodes}
    opens = any(command.startswith("open") for command in subject.declaration.context)
    suspects = {
        node.name: node
        for node in reversed(subject.names)
        if node.span and node.name not in declared and node.name not in applied
        if node.name[0].isascii() or not opens  # an open namespace may have Greek notation
        if could_be_auto_bound(environment, node.name) and not environment.resolve(node.name)
    }
    for name in subject.partial.undeclared if suspects else ():
        if name in suspects:
            yield subject.finding("auto-bound", suspects[name], auto_bound_message(name))


def placed(subject: Subject, finding: Finding) -> Finding:
    """The elaborator's own `auto-bound` finding, at the first use of its name."""
    for node in subject.names if finding.kind == "auto-bound" else ():
        if finding.message == auto_bound_message(_root(node)):
            return subject.finding(finding.kind, node, finding.message, finding.minor)
    return finding


def _applied_name(node: tree.Syntax) -> str:
    """The name that a node applies, if any. Lean never auto-binds such a name."""
    match node:
        case tree.Apply(tree.Ident(name)) | tree.Notation("x[]", (tree.Ident(name), _)):
            return name
    return ""


def lone_variables(subject: Subject) -> Iterator[Finding]:
    """`(h₁ : a ≤ b) (h₂ : b ≤ c) : a ≤ d`: `d` is free, and `c` is constrained for nothing."""
    outline, included = subject.outline, subject.environment.variables().included
    in_force = [*(b for b in subject.section if b.name in included), *outline.binders]
    hypotheses = [binder.type for binder in in_force if is_hypothesis(binder)]
    if not (subject.is_statement and hypotheses):
        return
    cited = mentioned_names(outline.conclusion)  # with `h` in it, it speaks of what `h` does
    used = (binder.type for binder in in_force if binder.name in cited and is_hypothesis(binder))
    concluded, assumed = _occurrences(outline.conclusion, *used), _occurrences(*hypotheses)
    for group in _like_variables(subject):
        free = [name for name in group if concluded[name] and not assumed[name]]
        constrained = [name for name in group if assumed[name]]
        idle = [name for name in constrained if not concluded[name] and assumed[name] == 1]
        if len(free) != 1 or free[0] not in cited or not (idle or len(constrained) > 1):
            continue
        place = next(node for node in walk(outline.conclusion) if _root(node) == free[0])
        message = f"no hypothesis mentions `{free[0]}`, so Lean takes it to be arbitrary"
        if idle:
            message += f", while only a hypothesis mentions `{idle[0]}`: was that meant?"
        else:
            message += f", though `{constrained[0]}` and `{constrained[1]}` are constrained"
        named = {name for name in group if concluded[name]}
        is_likely = len(idle) == 1 and not _is_witness(idle[0], hypotheses, named)
        yield subject.finding("lone-variable", place, message, minor=not is_likely)


def _like_variables(subject: Subject) -> Iterator[list[str]]:
    """The runs of variables that are declared together, as in `(a b c : ℝ)`."""
    leading = set(map(id, subject.outline.binders))
    hidden = {binder.name for binder in subject.binders if id(binder) not in leading}
    declared = {b.name: b for b in (*subject.section, *subject.outline.binders) if b.name != "_"}
    variables = [binder for binder in declared.values() if not is_hypothesis(binder)]
    bounds = [binder.predicate[1] for binder in variables if binder.predicate]
    instances = [b.type for b in subject.outline.binders if b.brackets == "instance"]
    tied = hidden | mentioned_names(*bounds, *instances, *(binder.type for binder in variables))
    for (kind, _), run in groupby(variables, lambda binder: (binder.type, binder.brackets)):
        if kind is not None and not isinstance(kind, tree.Sort):
            yield [binder.name for binder in run if not (binder.name in tied or binder.predicate)]


def _is_witness(idle: str, hypotheses: list[tree.Syntax | None], concluded: set[str]) -> bool:
    """Whether the hypothesis on `idle` also constrains the conclusion, as `c < a` does `a`."""
    (own,) = (each for each in hypotheses if idle in mentioned_names(each))
    return not mentioned_names(own).isdisjoint(concluded)


def _root(node: tree.Syntax) -> str:
    return node.name.partition(".")[0] if isinstance(node, tree.Ident) else ""


def _occurrences(*nodes: tree.Syntax | None) -> Counter[str]:
    return Counter(_root(part) for node in nodes if node for part in walk(node))


def defaulted_types(subject: Subject) -> Iterator[Finding]:
    """`∀ x > 0, …`. The finding is minor, unless the prose turns out to speak of reals."""
    declaration = subject.declaration
    if declaration.problem and declaration.prose and not speaks_of_reals(declaration.prose):
        return  # a minor finding is not worth a second elaboration
    suspects = {
        binder.span: binder
        for node in subject.bindings
        if node.op in ("∀", "∃", "∃!")
        for binder in node.binders
        if binder.type is None and binder.span and _may_be_defaulted(subject, binder, node.body)
    }
    for found in subject.partial.defaulted if suspects else ():
        if found.span and (node := suspects.pop(found.span, None)):
            taken = show_term(found.type)
            message = f"only numerals give `{node.name}` a type, so Lean takes it in {taken}"
            yield subject.finding("default-type", node, message, minor=True)


def _may_be_defaulted(subject: Subject, node: tree.Binder, body: tree.Syntax) -> bool:
    """False where a look at the text shows that something else gives the variable its type."""
    if node.predicate and mentioned_names(node.predicate[1]) & subject.typed_names:
        return False
    if not subject.declaration.problem:
        binder = subject.binder_at(node)
        if binder is None or binder.type not in (NAT, INT):
            return False
    own = tree.Ident(node.name)
    for part in walk(body):
        if type(part) is tree.Apply and own in part.args and _applied_name(part) not in _GENERIC:
            return False
        if type(part) is tree.Infix and part.op in _COMPARISONS:
            leaves = [*_leaves(part.left), *_leaves(part.right)]
            if own in leaves and any(_has_a_type(subject, leaf) for leaf in leaves):
                return False
    return True


def _leaves(node: tree.Syntax) -> Iterator[tree.Syntax]:
    """The operands that share one type with a piece of arithmetic."""
    match bare(node):
        case tree.Infix("+" | "-" | "*" | "/", left, right):
            yield from (*_leaves(left), *_leaves(right))
        case tree.Infix("^", inner, _) | tree.Prefix("-", inner) | tree.Notation("||", (inner,)):
            yield from _leaves(inner)
        case leaf:
            yield leaf


def _has_a_type(subject: Subject, leaf: tree.Syntax) -> bool:
    if isinstance(leaf, tree.Ident):
        return _root(leaf) in subject.typed_names
    is_generic = isinstance(leaf, tree.Number | tree.Binding) or _applied_name(leaf) in _GENERIC
    return not is_generic
