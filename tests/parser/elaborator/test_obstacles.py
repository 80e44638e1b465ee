from preproof.parser import read_text
from preproof.spec.document import Obstacle

SOURCE = """import Mathlib
def far (n : ℕ) := Mystery.width n
def farther (n : ℕ) := far n
theorem through_definitions : farther 1 = 1 := sorry
theorem instance_lacking (a : Bool) : a / a = a := sorry
theorem foreign (f : ℝ → ℝ) : ⨍ x, f x = 0 := sorry
variable (s : Mystery.Space)
theorem through_a_variable : s = s := sorry
"""


def test_a_problem_names_its_root_wherever_it_is_met():
    found = [statement.problem.obstacle for statement in read_text(SOURCE).statements()]
    assert [found[0], *found[2:]] == [
        Obstacle("constant", "Mystery.width"),
        Obstacle("notation", "⨍"),
        Obstacle("constant", "Mystery.Space"),
    ]
    assert found[1].kind == "instance" and "Div" in found[1].subject
