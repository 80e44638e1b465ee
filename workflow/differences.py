"""Which statements mean something else in one spec than in an earlier one."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..spec.document import Declaration, Spec


def changed_statements(
    spec: Spec, root: Path | None, earlier: Spec, earlier_root: Path | None
) -> set[str]:
    """The statements that are new or different, or that use a declaration that is.

    The roots are those of two checkouts, or None for two readings of the same files.
    """
    before: dict[tuple[str, str], list[Declaration]] = {}
    for declaration in earlier.declarations:
        before.setdefault(_place(declaration, earlier_root), []).append(declaration)

    def is_as_before(now: Declaration) -> bool:
        found = before.get(_place(now, root), ())
        return any(then is now or _meaning(then) == _meaning(now) for then in found)

    return statements_using(spec, (d.key for d in spec.declarations if not is_as_before(d)))


def statements_using(spec: Spec, keys: Iterable[str]) -> set[str]:
    """The statements that are among these declarations, or that lead to one."""
    users: dict[str, list[str]] = {}
    for declaration in spec.declarations:
        for used in declaration.uses:
            users.setdefault(used, []).append(declaration.key)
    queue = list(keys)
    changed = set(queue)
    for key in queue:
        queue.extend(user for user in users.get(key, ()) if user not in changed)
        changed.update(users.get(key, ()))
    return {statement.key for statement in spec.statements() if statement.key in changed}


def _place(declaration: Declaration, root: Path | None) -> tuple[str, str]:
    if declaration.origin in ("library", "assumed"):
        return "", declaration.name
    if root is None:
        return declaration.file, declaration.name
    file = Path(declaration.file).resolve()
    return str(file.relative_to(root) if file.is_relative_to(root) else file), declaration.name


def _meaning(d: Declaration) -> tuple[Any, ...]:
    """All that bears on a result. Positions, prose and proofs do not."""
    problem = d.problem and (d.problem.kind, d.problem.internal)
    terms = (d.type, d.value, d.parameters, d.constructors, problem)
    return (d.kind, d.status, d.text, d.context, d.budget, d.known, d.allowed, *terms)
