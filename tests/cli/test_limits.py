"""Statements that cannot be computed cost one `inconclusive` each, and their neighbours nothing."""

import json

SOURCE = """
def ack : ℕ → ℕ → ℕ
  | 0, n => n + 1
  | m + 1, 0 => ack m 1
  | m + 1, n + 1 => ack m (ack (m + 1) n)
partial def forever (n : ℕ) : ℕ := forever (n + 1)
def hoard (n : ℕ) : List (List ℕ) := (List.range n).map fun k => List.range (n + k)

theorem tower : 2 ^ 2 ^ 2 ^ 100 % 7 + 1 = 2 ^ 2 ^ 2 ^ 100 / 7 := by sorry
theorem ackermann : ack 5 5 % 2 = 1 := by sorry
theorem endless : forever 0 = 0 := by sorry
theorem wide : ∑ i ∈ Finset.range (10 ^ 12), i * i % 7 = 0 := by sorry
theorem greedy : ((hoard (10 ^ 6)).map List.reverse).reverse.head! = [] := by sorry
theorem neighbour : ack 2 3 = 9 := by sorry
"""


def test_each_costs_one_inconclusive_within_the_memory_cap(preproof):
    run = preproof("check", "-", "--format", "json", "--jobs", 1, stdin=SOURCE)
    results = [r for r in json.loads(run.stdout)["results"] if r["kind"] == "theorem"]
    assert [result["verdict"] for result in results] == ["inconclusive"] * 5 + ["confirmed"]
    assert run.returncode == 0
    assert "killed" not in [result["stopped"] for result in results]


def test_a_worker_cannot_pass_the_memory_cap(preproof, tmp_path):
    (tmp_path / "greedy.py").write_text(
        "from preproof.engine import Engine\nengine = Engine('greedy')\n"
        "engine.model('f : Nat -> Nat')(lambda n: n if len(bytearray(2 << 30)) else 0)\n"
    )
    source = "def f (n : ℕ) := n\ntheorem t : f 1 = 1 := sorry"
    flags = ("--engine", "greedy.py", "--format", "json")
    run = preproof("check", "-", *flags, stdin=source, cwd=tmp_path)
    statement = json.loads(run.stdout)["results"][1]
    assert (statement["verdict"], statement["engine"]["cases"]) == ("confirmed", 0)
