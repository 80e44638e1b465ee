import pytest
from hypothesis import given
from hypothesis import strategies as st
from preproof.engine import RuleError
from preproof.engine.zpordle import pasted
from preproof.spec.files import decode_pasted

GAME = """\
Today’s Primes: 2, 2, 3, 5

1. Prime: 2 Guess: 7 Norm: 1/4
2. Prime: 2 Guess: 3 Norm: 1/8
3. Prime: 3 Guess: 11 Norm: 0
"""


def read(text):
    return list(pasted.read_games(text, name="games.txt").values())


@pytest.mark.parametrize(
    "data",
    [
        GAME.encode(),
        GAME.encode("utf-8-sig"),
        GAME.replace("\n", "\r\n").encode("utf-8-sig"),
        GAME.replace("\n", "\r").encode(),
        GAME.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + GAME).encode("utf-16-be"),
        GAME.encode("utf-16-le"),
        GAME.encode("utf-16-be"),
        GAME.encode("utf-32"),
        GAME.replace(" ", "\u00a0").encode(),
        GAME.replace(" ", "\u00a0").encode("cp1252"),
        GAME.replace(" ", "\t").encode(),
        GAME.replace("’", "'").encode(),
        GAME.replace("1/4", "¼").replace(":", ":\u200b").encode(),
        GAME.replace("\n", " ").encode(),
        GAME.replace("1. ", "").replace("2. ", "").replace("3. ", "").encode(),
        f"I wrote:\n“{GAME.strip()}”\nA Prime: the best kind of number.".encode(),
    ],
)
def test_games_as_they_are_saved(data):
    (game,) = read(decode_pasted(data))
    assert game.primes == (2, 2, 3, 5)
    assert [(s.prime, s.guess, str(s.norm)) for s in game.steps] == [
        (2, 7, "1/4"),
        (2, 3, "1/8"),
        (3, 11, "0"),
    ]


def test_games_without_their_primes():
    steps = GAME.partition("\n")[2]
    assert [(game.primes, game.won) for game in read(steps * 2)] == [((), True)] * 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1/8", "1/2", "games.txt:4: game 1, step 2: the norm 1/2 is impossible"),
        ("1/8", "1/6", "step 2: the norm 1/6 is neither 0 nor a power of 1/2"),
        ("1/4", "1/1024", "step 1: the norm 1/1024 is impossible"),
        ("1/8", "1/0", "step 2: the norm divides by zero"),
        ("1/8", "0.125", "step 2: '0.125' is not a whole number"),
        ("Guess: 11", "Guess: 12", "step 3: the norm 0 is impossible"),
        ("Guess: 7", "Guess: 1001", "step 1: 1001 is not between 0 and 1000"),
        ("Prime: 3", "Prime: 5", "step 3: this step's prime is 3, not 5"),
        ("3, 5", "3, 9", "games.txt:1: game 1: 9 is not a prime"),
        ("2, 2, 3, 5", "2, 2", "step 3: no guess is left"),
        ("3. ", "4. ", "step 3: this step is numbered 4"),
        (" Norm: 0", "", "step 3: the prime is not followed by"),
        ("Norm: 0", "Norm: 0\n4. Prime: 5 Guess: 11 Norm: 0", "step 4: the game is already won"),
        (GAME, "Only prose.", "games.txt: no game found"),
    ],
)
def test_a_faulty_game_is_refused_with_its_place(old, new, message):
    with pytest.raises(RuleError, match=message):
        read(GAME.replace(old, new))


@given(st.integers(0, len(GAME)), st.integers(0, 6), st.text("0129/.,: \n-é", max_size=4))
def test_damaged_text_is_read_or_refused(start, length, junk):
    try:
        games = read(GAME[:start] + junk + GAME[start + length :])
    except RuleError as error:
        assert str(error).startswith("games.txt:")
    else:
        assert all(game.candidates for game in games)


def test_the_essay(shared):
    games = read(decode_pasted((shared / "inputs/zpordle-essay.txt").read_bytes()))
    secrets = [315, 308, 259, 163, 509, 18, 173, 648, 531, 613]
    assert [game.candidates for game in games] == [(secret,) for secret in secrets]
    assert all(game.won and game.follows_least for game in games)
