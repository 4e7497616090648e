import pytest
import tomlkit

from companion.documents import parse_document
from companion.errors import UserError
from companion.games.raid import files
from companion.games.raid.manor import WILLOW_MANOR
from companion.games.raid.options import read_options
from tests.runner import Sitting

MANOR = """\
[spaces.yard]
outside = true
adjoins = ["hall"]
[spaces.hall]
adjoins = ["kitchen", "tea room"]
[spaces.kitchen]
[spaces."tea room"]
"""


def read(text):
    return files.read(parse_document(text, "manor.toml")).args


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MANOR.replace('"kitchen"', '"kitchn"'), 'line 5: "hall" adjoins "kitchn".*Did you mean "kitchen"'),
        (MANOR + "[spaces.attic]", 'line 8: "attic" cannot be reached'),
        ('[spaces.attic]\nadjoins = ["loft"]\n[spaces.loft]\n' + MANOR, 'line 1: "attic" and "loft" cannot be reached'),
        (MANOR + "[spaces.Tea-Room]", '"Tea-Room" is given twice'),
        (MANOR + '[spaces."?"]', "cannot be said"),
        (MANOR + "outside = true", "need 3 rooms"),
        (MANOR + "sentry_post = true", "is indoors"),
        (MANOR + "".join(f"[spaces.cell{n}]\n" for n in range(40)), "at most 40"),
        (MANOR + "[figures]\nhal = { samurai = 1 }", 'line 9: "hal" is not a space. Did you mean "hall"'),
        ("[figures]\nhall = { samuria = 1 }", 'line 2: "samuria" is not known here. Did you mean "samurai"'),
        ("[figures]\nhall = { samurai = 900 }", "from 0 to 20"),
        ("", "neither a manor nor a placement"),
    ],
)
def test_a_wrong_file_is_refused_by_name(text, message):
    with pytest.raises(UserError, match=f"manor.toml.*{message}"):
        read(text)


def test_names_are_read_as_they_would_be_said():
    assert read(MANOR.replace('spaces."tea room"', "spaces.Tea_Room").replace('"kitchen"', '"The Kitchen"')) == read(
        MANOR
    )


def test_a_manor_needs_no_quotes():
    typed = MANOR.replace('["kitchen", "tea room"]', "kitchen, tea room, dōjō").replace('"', "") + "[spaces.dōjō]"
    assert read(typed)["manor"]["spaces"]["hall"]["adjoins"] == ("dojo", "kitchen", "tea room", "yard")


def test_a_backup_holds_the_placement():
    ledger = Sitting("raid").play("Sensei, caskets on", "Sensei, place at random").table.ledger
    again = Sitting("raid").table
    again.take(ledger.game.load(parse_document(tomlkit.dumps(ledger.game.backup(ledger.state, None)), "backup.toml")))
    before, after = (
        (sorted((each.kind, each.space) for each in raid.defenders), raid.caskets, raid.prize)
        for raid in (ledger.state, again.ledger.state)
    )
    assert before == after


def test_an_exported_manor_reads_back():
    exported = files.export(WILLOW_MANOR)
    assert tomlkit.dumps(read(tomlkit.dumps(exported))["manor"]) == tomlkit.dumps(exported)


@pytest.mark.parametrize(
    ("text", "message"),
    [("[ronin]\nfight = [1, 2]", "line 2.*each rank"), ("[ronin.margins]\nlight = 5", "Make them rise")],
)
def test_base_rules_that_cannot_work_are_refused(text, message):
    with pytest.raises(UserError, match=message):
        read_options(parse_document(text, "settings.toml"))
