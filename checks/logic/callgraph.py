"""Which definitions use which: the one answer to "is it recursive?" and "is that a tail call?"."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from ...spec.document import Spec
from ...spec.terms import Let, Match, Term, spine
from ...spec.traverse import constants

CONDITIONALS = ("ite", "cond")


class CallGraph:
    """The definitions in `opaque` have their meaning elsewhere, and so use nothing."""

    def __init__(self, spec: Spec, opaque: Collection[str] = ()) -> None:
        self._declarations = spec.by_key
        self._opaque = opaque
        self._mentions: dict[str, set[str]] = {}
        self._recursive: dict[str, bool] = {}

    def body(self, name: str | None) -> Term | None:
        """The value of a definition that means what its Lean text says."""
        found = self._declarations.get(name or "")
        if found is None or found.problem or name in self._opaque:
            return None
        return found.value

    def mentions(self, name: str) -> set[str]:
        """The declarations that one names. Unlike `uses`, this may hold the declaration itself."""
        if name not in self._mentions:
            constructors = self._declarations[name].constructors
            terms = [self.body(name), *(field.type for c in constructors for field in c.fields)]
            named = {used for term in terms if term is not None for used in constants(term)}
            self._mentions[name] = named & self._declarations.keys()
        return self._mentions[name]

    def reached(self, starts: Iterable[str]) -> set[str]:
        """These declarations, and all that they use."""
        queue = list(starts)
        seen = set(queue)
        for name in queue:
            queue.extend(self.mentions(name) - seen)
            seen |= self.mentions(name)
        return seen

    def is_recursive(self, name: str) -> bool:
        if name not in self._recursive:
            self._recursive[name] = name in self.reached(self.mentions(name))
        return self._recursive[name]

    def is_mutual(self, name: str) -> bool:
        """Whether a declaration uses itself by way of another."""
        return name in self.reached(self.mentions(name) - {name})

    def tail_calls(self, name: str, arity: int, body: Term) -> list[tuple[Term, ...]] | None:
        """The arguments of each recursive call, or None unless each is the last thing done."""
        if self.is_mutual(name):
            return None
        found: list[tuple[Term, ...]] = []
        for part, is_last in _pieces(body):
            called, args = spine(part)
            is_call = is_last and called == name and len(args) == arity
            if any(name in constants(inner) for inner in (args if is_call else [part])):
                return None
            found += [args] if is_call else []
        return found


def _pieces(term: Term) -> Iterator[tuple[Term, bool]]:
    """A term split at its branches, each piece with whether its value is the result."""
    name, args = spine(term)
    if isinstance(term, Let):
        inner, last = [term.value], [term.body]
    elif isinstance(term, Match):
        inner, last = term.values, [arm.body for arm in term.arms]
    elif name in CONDITIONALS and len(args) == 4:
        inner, last = args[1:2], args[2:]
    else:
        yield term, True
        return
    yield from ((part, False) for part in inner)
    for part in last:
        yield from _pieces(part)
