"""Reading in two passes: with the library alone, and what fails there with Mathlib's source.

So a statement that needs nothing of the source costs nothing more, and reads the same with it and
without it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ...spec.cache import digest
from ...spec.document import Declaration, Finding, Spec
from ..index import Checkout, Index
from ..syntax.entries import Entry
from .assembly import Edit, Project, Tag
from .lake import project_root
from .modules import Module, imported_names
from .sources import Source

HOW_TO_SUPPLY = "if it is Mathlib's, name a checkout of Mathlib with --mathlib"

_MOST_LISTED = 12
"""How many of the constants that a statement takes from the source its finding names."""


def checkout_for(sources: Sequence[Source], named: str | Path | None) -> Checkout | None:
    """The checkout that is named, or else the one that Lake has fetched for all the inputs."""
    if named is not None:
        return Checkout.at(named)
    folders = {source.file.parent for source in sources if source.file and source.origin == "input"}
    roots = set(filter(None, map(project_root, folders)))
    found = set(filter(None, map(Checkout.of_project, roots)))
    return found.pop() if len(found) == 1 else None


class Passes:
    """`project` is the first pass. For Mathlib's own files there is only the second."""

    def __init__(
        self,
        sources: Sequence[Source],
        checkout: Checkout | None,
        wanted: Sequence[Source] | None = None,
        tag: Tag | None = None,
        index: Index | None = None,
    ) -> None:
        """`index` is that of the checkout, where it is loaded already."""
        self.checkout = checkout
        self.index = index or (Index(checkout) if checkout else None)
        self.sources, self._wanted, self._tag = sources, wanted, tag
        self._edit: Edit | None = None
        files = (source.file.resolve() for source in wanted or sources if source.file)
        self._is_inside = checkout is not None and any(map(checkout.module_at, files))
        self.project = self._second if self._is_inside else Project(sources, wanted, tag=tag)

    @cached_property
    def _second(self) -> Project:
        project = Project(self.sources, self._wanted, self.index, self._tag)
        if self._edit:
            project.extend(self._edit)
        return project

    def extend(self, edit: Edit, sources: Sequence[Source]) -> list[Module]:
        """`Project.extend`, for both passes. `sources` are all of them, as they now stand."""
        self.sources, self._edit = sources, edit
        self._wanted = [source for source in sources if source.origin == "import" or source.loose]
        if "_second" in vars(self) and not self._is_inside:
            self._second.extend(edit)
        return self.project.extend(edit)

    def try_alone(self, edit: Edit) -> None:
        """As `extend`, but the second pass, whose keys depend on its past, starts anew."""
        vars(self).pop("_second", None)
        self._edit = edit
        self.project.extend(edit)

    def declarations(self, module: Module, entries: Sequence[Entry]) -> list[Declaration]:
        """These entries of one of the first pass's inputs, elaborated, and then all they use."""
        found = self.project.declarations(module, entries)
        again = [n for n, each in enumerate(found[: len(entries)]) if self._retries(module, each)]
        if again:
            other = self._second.inputs[self.project.inputs.index(module)]
            own = self.project.contents[module].entries
            twins = dict(zip(own, self._second.contents[other].entries, strict=True))
            second = self._second.declarations(other, [twins[entries[n]] for n in again])
            found = _merged(found, len(entries), again, second)
        for place, entry in enumerate(entries):
            found[place] = self.project.with_slips(module, entry, found[place])
        return self._annotated(module, found, len(entries))

    def expression(self, text: str) -> list[Declaration]:
        """`text` as a definition, and then all that it uses."""
        module, entry = self.project.expression(text)
        found = self.project.declarations(module, [entry])
        if self.index and not self._is_inside and _is_in_doubt(found[0]):
            other, twin = self._second.expression(text)
            found = _merged(found, 1, [0], self._second.declarations(other, [twin]))
        return self._annotated(module, found, 1)

    def cache_key(self, module: Module, used_source: bool) -> str:
        """The checkout is examined only for a module whose declarations depend on it."""
        key = self.project.cache_keys[module]
        if self.index is None:
            return key
        return digest(key, self.index.stamp if used_source or self._is_inside else "")

    def used_source(self, module: Module, declarations: Sequence[Declaration]) -> bool:
        """Whether another checkout might have given other declarations."""
        if self.index is None:
            return False
        own = self.project.elaborator.declarations
        return any(self._retries(module, own.get(each.key, each)) for each in declarations)

    def _retries(self, module: Module, declaration: Declaration) -> bool:
        has_second = self.index is not None and not self._is_inside
        return has_second and _is_in_doubt(declaration) and self._may_import(module)

    def _may_import(self, module: Module) -> bool:
        seen = (other for other in self.project.contents if other is module or module.sees(other))
        return module.mathlib is not False or any(
            name[0] == "Batteries" for other in seen for name in imported_names(other)
        )

    def _annotated(self, module: Module, found: list[Declaration], count: int) -> list[Declaration]:
        if self.index is None:
            return [_with_advice(each) if module.mathlib else each for each in found]
        spec = Spec(found)
        return [_with_sources(each, spec) for each in found[:count]] + found[count:]


def _is_in_doubt(declaration: Declaration) -> bool:
    """Whether it has no reading, or binds as a variable what may be notation, such as `ℍ`."""
    return declaration.problem is not None or any(
        finding.kind == "auto-bound" and not finding.message[1].isascii()
        for finding in declaration.findings
        if any(command.startswith(("open", "namespace")) for command in declaration.context)
    )


def _merged(
    first: list[Declaration], count: int, again: list[int], second: list[Declaration]
) -> list[Declaration]:
    """`first`, with the readings of `second` at the places `again` among its `count` own.

    An `error` from the second pass is ignored, since our reading of Mathlib may be at fault.
    """
    own = first[:count]
    for place, later in zip(again, second, strict=False):
        if later.problem is None or later.problem.kind == "unsupported" or later.problem.internal:
            own[place] = later
    used = {each.key: each for each in (*first[count:], *second[len(again) :], *own)}
    reached = Spec(list(used.values())).closure(each.key for each in own)
    keys = {each.key for each in own}
    return own + [each for each in reached if each.key not in keys]


def _with_advice(declaration: Declaration) -> Declaration:
    problem = declaration.problem
    if problem is None or problem.obstacle is None or problem.obstacle.kind != "constant":
        return declaration
    message = f"{problem.message}; {HOW_TO_SUPPLY}"
    return replace(declaration, problem=replace(problem, message=message))


def _with_sources(declaration: Declaration, spec: Spec) -> Declaration:
    taken = [
        each
        for each in spec.closure(declaration.uses)
        if each.package and each.origin != "input" and each.kind != "theorem"
    ]
    if not taken:
        return declaration
    listed = [f"`{each.name}` ({each.file}:{each.line})" for each in taken[:_MOST_LISTED]]
    more = f", and {len(taken) - _MOST_LISTED} more" * (len(taken) > _MOST_LISTED)
    finding = Finding("from-source", f"read from the source: {', '.join(listed)}{more}", minor=True)
    return replace(declaration, findings=(*declaration.findings, finding))
