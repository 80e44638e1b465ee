import pytest
from preproof.checks.results import Cause, EnginePass, Repair, Result, Results, Row
from preproof.spec.document import Finding, Node

HOSTILE = (
    "</title></pre></script><script>window.hit=1</script> <img src=x onerror=hit=1> \"'>"
    " a|b `c` ```\n::error::boom\r\n# heading [link](javascript:hit=1) ##[error]x"
    " \x1b[31m \x00 \u202e ]]> %0A \ud800"
)


def statement(name, line, verdict, **more):
    more = {"status": "ready", "text": f"theorem {name} (n : ℕ) : half n ≤ n", **more}
    return Result(name, file="Demo/Basic.lean", line=line, verdict=verdict, key=name, **more)


@pytest.fixture
def run():
    """A run with every verdict. `bound` rests on the refuted `halves`, and so does a plan."""
    table = [Row({"n": "0"}, "0", "0"), Row({"n": "1"}, "0", "1")]
    return Results(
        [
            Result(
                "half", "definition", file="Demo/Basic.lean", line=1, text="def half n := n / 2"
            ),
            statement(
                "halves",
                3,
                "refuted",
                reason="left side 0, right side 1",
                counterexample={"n": "1"},
                sides=table[1],
                table=table[:1],
                cases=2,
                title="Two halves",
                prose=r"Both \(\frac{n}{2}\) make $n \in \mathbb{N}$, **whole**.",
                uses=["half"],
                causes=[Cause("division", "1 / 2 rounds down", "n / 2", "Demo/Basic.lean", 1, 15)],
                repairs=[Repair("assume that n is even", "-old\n+new\n", 20)],
            ),
            statement(
                "bound",
                6,
                "confirmed",
                cases=1234,
                complete={"n": 40},
                uses=["half"],
                depends_on=["halves"],
                engine=EnginePass("model", 12, {"n": 11}),
                findings=[Finding("assumed", "a stand-in"), Finding("trivial", "quiet", True)],
            ),
            statement("empty", 9, "vacuous", reason="no case up to 9 meets `h : 2 | n`"),
            statement("slow", 12, "inconclusive", reason="out of time", suspect={"n": "5"}),
            statement("measure", 15, "unsupported", reason="unknown constant volume"),
            statement("typo", 18, "error", reason="unexpected )"),
            statement("old", 21, "confirmed", status="proved", cases=2, exhaustive=True),
        ],
        title="Halving",
        nodes=[
            Node("thm:halves", declarations=("halves",)),
            Node("thm:plan", status="planned", depends_on=("thm:halves",)),
            Node("thm:gone", file="blueprint/content.tex", line=7, missing=("Demo.gone",)),
        ],
    )


@pytest.fixture
def hostile():
    """A run with markup in every field that the input can reach."""
    text, case = HOSTILE, {HOSTILE: HOSTILE}
    shared = {
        "title": text,
        "prose": text + r" $\href{javascript:hit=1}{x} \style{color:red}{y} \text{<script>}$",
        "text": text,
        "reason": text,
        "status": text,
        "file": text,
        "line": 1,
        "sources": [text],
        "findings": [Finding(text, text)],
        "table": [Row(case, text, text)],
        "engine": EnginePass(text, 1, {text: 1}),
    }
    refuted = Result(
        text,
        verdict="refuted",
        counterexample=case,
        sides=Row(case, text, text),
        causes=[Cause(text, text, text, text, 1)],
        repairs=[Repair(text, text)],
        **shared,
    )
    user = Result(
        f"{text}2", verdict="confirmed", cases=1, complete={text: 1}, uses=[text], **shared
    )
    node = Node(text, text, text, text, text, 1, missing=(text,))
    return Results([refuted, user], text, [node], [text])
