"""The tools as an MCP server. What their docstrings say is what the model reads."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from anyio import to_thread
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from ...spec.cache import VERSION
from ...spec.errors import InputError
from ..run import Request
from ..session import Session, session_for
from .tools import Tools

_INSTRUCTIONS = """Check a Lean 4 statement on small cases before you try to prove it.
`refuted` and `vacuous` mean that it must be changed. `confirmed` is evidence, not proof, and weak
evidence if it is `thin`. `inconclusive` and `unsupported` say nothing about its truth."""

File = Annotated[
    str | None,
    Field(description="A Lean file, from the project's root, whose names are in scope."),
]
Line = Annotated[
    int | None,
    Field(description="Use the scope at this line. By default, that of the last declaration."),
]
Budget = Annotated[float | None, Field(description="Seconds of work to spend.")]
Statement = Field(description="Lean source: `theorem name … := sorry`, after any definitions.")


def serve(request: Request) -> None:
    with session_for(request) as session:
        _server(session, request).run("stdio")


def _server(session: Session, request: Request) -> MCPServer:
    server = MCPServer("preproof", instructions=_INSTRUCTIONS, version=VERSION, log_level="WARNING")
    hints = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    tool = server.tool(annotations=hints, structured_output=False)

    async def call(work: Callable[[Tools], str]) -> str:
        """Leaving the `with`, as a cancellation does, kills the workers of this call alone."""
        with session.apart() as own:
            tools = Tools(own, Path(request.paths[0]), request.options)
            try:
                return await to_thread.run_sync(work, tools, abandon_on_cancel=True)
            except InputError as error:
                raise ToolError(str(error)) from None

    async def check(
        statement: Annotated[str, Statement],
        file: File = None,
        line: Line = None,
        budget: Budget = None,
    ) -> str:
        """Search for a counterexample to a Lean 4 statement. Gives the verdict and its evidence."""
        return await call(lambda tools: tools.check(statement, file, line, budget))

    async def evaluate(
        expression: Annotated[str, Field(description="A closed Lean term.")],
        file: File = None,
        line: Line = None,
        budget: Budget = None,
    ) -> str:
        """Compute the value of a Lean 4 expression, noncomputable ones included where possible."""
        return await call(lambda tools: tools.evaluate(expression, file, line, budget))

    async def explain(
        name: Annotated[str, Field(description="A declaration of the project.")] = "",
        file: File = None,
        statement: Annotated[str | None, Statement] = None,
        budget: Budget = None,
    ) -> str:
        """Explain the verdict on a declaration, or on a statement given as text: how it was read,
        its values, the cause of a failure, and a repair that was checked. Slower than `check`."""
        return await call(lambda tools: tools.explain(name, file, statement, budget))

    for each in (check, evaluate, explain):
        tool(each)
    return server
