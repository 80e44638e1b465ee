import re
import subprocess
import sys

import pytest
from preproof.cli.games.commands import wordle_app, zpordle_app
from preproof.spec.errors import InputError
from typer.testing import CliRunner

OPENING = "Today's Primes: 2, 2, 3, 5\n1. Prime: 2 Guess: 7 Norm: 1/128\n"


def run(app, command, stdin=None):
    arguments = command.split() if isinstance(command, str) else command
    result = CliRunner().invoke(app, arguments, input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_replay_validates_the_essay(shared):
    output = run(zpordle_app, ["replay", str(shared / "inputs/zpordle-essay.txt")])
    assert output.endswith("10 games, every step valid.\n")
    assert "3 left: 315, 507, 891\n" in output


def test_replay_reads_utf16_from_standard_input():
    output = run(zpordle_app, "replay -", OPENING.encode("utf-16"))
    assert "4 left: 135, 391, 647, 903\n" in output
    assert "Unfinished after 1 step." in output


def test_replay_names_the_impossible_step():
    with pytest.raises(InputError, match="stdin:3: game 1, step 2: the norm 1 is impossible"):
        run(zpordle_app, "replay -", OPENING + "2. Prime: 2 Guess: 135 Norm: 1\n")


def test_advice_on_a_pasted_game():
    assert "Guess 135: wins for 4 of 4 (100.0%). Exact" in run(zpordle_app, "advise -", OPENING)


def test_advice_on_listed_candidates():
    output = run(zpordle_app, "advise --primes 7,11 --candidates 171,331,411,571,651,811,891")
    assert "Guess 331: wins for 3 of 7 (42.9%). Exact" in output
    assert "least wins for 2 of 7" in output


def test_advice_says_when_it_is_heuristic():
    assert "Heuristic" in run(zpordle_app, "advise --primes 2,2,3,3,5,11,13,17,23,29")


def test_odds():
    output = run(zpordle_app, "odds 2, 2, 3, 3, 5, 11, 13, 17, 23, 29 --strategy least")
    assert output == "least: wins for 743 of 1001 (74.2%)\n"


def test_a_played_game_can_be_replayed():
    command = "play --seed 3 --top 50 --guesses 4"
    secret = re.findall(r"It was (\d+)\.", run(zpordle_app, command, "quit\n"))[0]
    output = run(zpordle_app, command, f"seven\n51\nhint\n{(int(secret) + 1) % 51}\n{secret}\n")
    assert output.count("try again") == 2
    assert output.endswith("Won in 2 steps.\n")
    assert "Won after 2 steps" in run(zpordle_app, "replay - --top 50", output)


def test_play_ends_with_its_input():
    assert run(zpordle_app, "play --top 0", "").endswith("It was 0.\n")


def test_trace():
    assert run(wordle_app, "trace 2,3,1").splitlines() == [
        "  1.  1   2   3   0 right",
        "  2.  3   1   2   0 right",
        "  3. [2] [3] [1]  3 right",
        "Solved in 3 guesses.",
    ]
    assert run(wordle_app, "trace 231 --strategy left").endswith("Solved in 2 guesses.\n")


def test_trace_notices_a_loop():
    output = run(wordle_app, "trace 3412 --component 2143")
    assert output.endswith("Loops for ever: guess 3 would repeat guess 1.\n")


def test_table():
    rows = [line.split() for line in run(wordle_app, "table 4").splitlines()[1:]]
    assert rows == [["1", "1"], ["2", "11"], ["3", "11"], ["4", "1"]]
    assert run(wordle_app, "table 4 --component 2143").split()[-2:] == ["never", "4"]


@pytest.mark.parametrize(
    ("app", "command", "message"),
    [
        (zpordle_app, "replay no-such-file.txt", "no-such-file.txt: "),
        (zpordle_app, "advise", "or --primes"),
        (zpordle_app, "advise - --candidates 1", "not both"),
        (zpordle_app, "advise --primes 2 --candidates 1001", "--candidates: 1001 is not between"),
        (zpordle_app, "odds 2,4", "PRIMES: 4 is not a prime"),
        (zpordle_app, "odds 2 --top 99999999999", "--top: the greatest secret"),
        (zpordle_app, "play --guesses 0", "from 1 to 100 guesses"),
        (wordle_app, "trace 1,1", "SECRET: '1,1' is not an arrangement"),
        (wordle_app, "trace 21 --component 231", "--component: 3 places"),
        (wordle_app, "table 3 --component 231 --component 312", "same length"),
        (wordle_app, "table 30", "LENGTH: a table's length is from 0 to 10"),
    ],
)
def test_bad_input_is_refused(app, command, message):
    with pytest.raises(InputError, match=message):
        run(app, command)


def test_the_commands_load_no_engine_until_they_run():
    code = "import sys, preproof.cli.games; print('preproof.engine' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
