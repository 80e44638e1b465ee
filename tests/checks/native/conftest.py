import pytest
from preproof import parser
from preproof.checks.native.code.ir import TooWide
from preproof.checks.native.kernel import WIDTHS, GaveUp, Kernel, NeedsWider
from preproof.checks.predicates import Program
from preproof.spec.terms import Lam


class Subject:
    """The definition `f` of some Lean text, as kernels and as plain Python."""

    GAVE_UP = "gave up"

    def __init__(self, text, widths=WIDTHS):
        self.spec = parser.read_text("import Mathlib\nopen Finset\n" + text)
        problems = [d.problem for d in self.spec.declarations if d.problem]
        assert not problems, text
        self.body, self.binders = self.spec.by_key["f"].value, []
        while isinstance(self.body, Lam):
            self.binders.append(self.body.binder)
            self.body = self.body.body
        self.python = self.on("python")
        self._widths, self._kernels = widths, {}

    def on(self, backend):
        self.program = Program(self.spec, backend)
        return self.program.compile(self.body, self.binders).function

    def kernel(self, width=WIDTHS[0]):
        if width not in self._kernels:
            kernel = Kernel(self.spec, self.body, self.binders, width)
            kernel.load()
            self._kernels[width] = kernel
        return self._kernels[width]

    def native(self, *arguments):
        """What machine code alone gives."""
        for width in self._widths:
            try:
                return self.kernel(width)(arguments, 1000)
            except (NeedsWider, TooWide):
                continue
            except GaveUp:
                break
        return self.GAVE_UP


@pytest.fixture
def subject(monkeypatch):
    monkeypatch.setenv("PREPROOF_DEBUG", "1")  # so that a fault in lowering is not hidden
    return Subject
