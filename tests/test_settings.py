import pytest

from companion.disk.textfile import MAX_BYTES
from companion.errors import UserError
from companion.table.settings import Settings, read_setup

CLEAN = 'talk = "quiet"\nvolume = 4\n[ninjas]\nlevel = 3\n[ninjas.rules]\nfive_stars = false\n'


def read(home, text, encoding="utf-8"):
    (home / "settings.toml").write_bytes(text.encode(encoding))
    return read_setup(home)


def test_no_file_means_the_defaults(home):
    assert read_setup(home).settings == Settings()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN, "utf-16"),
        (f"```toml\n{CLEAN}```", "utf-8"),
        (CLEAN.upper(), "utf-8"),
        (CLEAN.replace('"quiet"', "“quiet”"), "cp1252"),
        (CLEAN.replace('"', "").replace("false", "no"), "utf-8"),
        (CLEAN.replace("3", '"3"').replace("five_stars", "Five-Stars").replace(" = ", "\xa0=\xa0"), "utf-8"),
    ],
)
def test_settings_read_the_same_however_they_were_typed(home, text, encoding):
    typed, clean = read(home, text, encoding), read(home, CLEAN)
    assert typed.settings == clean.settings == Settings(talk="quiet", volume=4)
    assert vars(typed.games["ninjas"]) == vars(clean.games["ninjas"])


def test_a_windows_path_keeps_its_backslashes(home):
    assert read(home, r'model = "C:\Users\me\model"').settings.model == r"C:\Users\me\model"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nvolum = 3", 'line 2: "volum" is not known here. Did you mean "volume"'),
        ("volume = 11", "line 1: .*a whole number from 0 to 10"),
        ("volume = true", "line 1: .*a whole number"),
        ('talk = "queit"', 'line 1: .*Did you mean "quiet"'),
        ("volume = 3\nVOLUME = 4", "given twice"),
        ("volume = 3\nvolume = 4", "line 2: .*Give each key once"),
        ("\n\n[ninja]\nlevel = 3", r'line 3: there is no table \[ninja\]. Did you mean "ninjas"'),
        ("level = 3", r'line 1: "level" belongs to a game. Put it under \[ninjas\]'),
        ("[ninjas]\nlevel = 3\nwarnings = [\n 60,\n 0]", 'line 3: "warnings" cannot be'),
        ('[[ninjas.roles]]\nname = "A"\n[[ninjas.roles]]\ncall = "B"', 'line 3: "name" is missing'),
        ("volume = 3\n[ninjas", "line 2: this is not valid TOML"),
        ("ninjas = 3", "must be a table"),
        ("a = " + "[" * 5000, "nest too deeply"),
        ("\0\1", "not a text file"),
        ("#" * (MAX_BYTES + 1), "over the limit of 1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_setting_is_refused_with_its_place_and_cure(home, text, message):
    with pytest.raises(UserError, match=f"settings.toml.*{message}"):
        read(home, text)
