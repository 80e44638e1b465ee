import pytest
from preproof.cli.settings import Settings
from preproof.spec.errors import InputError


@pytest.fixture
def configured(tmp_path, monkeypatch):
    project = tmp_path / "project"
    (project / "src").mkdir(parents=True)
    (project / "way out").symlink_to(tmp_path)
    monkeypatch.chdir(tmp_path)

    def request(text, encoding="utf-8", **flags):
        (project / "preproof.toml").write_bytes(text.encode(encoding))
        return Settings({"paths": ["project/src/A.lean"], **flags}).request()

    return request


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_nearest_file_gives_defaults(encoding, configured):
    request = configured('budget = 4\r\nmax-size = 2\r\nwith = "Extra.lean"\r\n', encoding)
    assert (request.options.budget, request.options.max_size) == (4, 2)
    assert request.extra == ["project/Extra.lean"]


def test_a_flag_outranks_the_file_even_when_it_is_zero(configured):
    options = configured("seed = 4\nmax-size = 9\nbudget = 2", seed=0, max_size=0).options
    assert (options.seed, options.max_size, options.budget) == (0, 0, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('engine = ["model.py"]', "only --engine"),
        ('scheduler = "somewhere"', "only --scheduler"),
        ("lean = true", "only --lean"),
        ('output = "README.md"', "only --output"),
        ('with = ["../Secret.lean"]', "outside the project"),
        ('paths = ["/"]', "outside the project"),
        ('baseline = "way out/results.json"', "outside the project"),
        ("bugdet = 1", "unknown key `bugdet`"),
        ('budget = "long"', "must be a number"),
        ("budget = -1", "above 0"),
        ("jobs = 0", "1 or more"),
        ("\nbudget = ", "not valid TOML"),
        ("budget\u00a0= 1", "non-breaking space"),
        ("only = " + "[" * 50_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_by_name(text, message, configured):
    with pytest.raises(InputError, match=f"preproof.toml: .*{message}"):
        configured(text)
