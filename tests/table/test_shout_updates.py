import pytest

from companion.documents import Document
from companion.expectations import ShoutUpdate
from companion.games.game import Opening
from companion.inputs import Command, Source
from companion.journal import Journal
from companion.table.script import Utterance
from companion.table.settings import setup_from
from companion.table.table import Table


def updates(*lines):
    """A line that begins with the name is typed. Any other is a shout, whose number is its place."""
    table, told = Table(setup_from(Document()), Journal(None), [], "ninjas", Opening(level=3, started=True)), []
    table.box.on_shout_update.append(lambda _, updated: told.extend(updated))
    for number, line in enumerate(lines, 1):
        if line.startswith("Sensei") or line == "yes":
            table.take(Utterance(line))
        else:
            [shout] = table.grammar().read_shouts(line)
            table.take(Command(shout.call, shout.args, shout.text, sure=False, source=Source.SPEECH, shout=number))
    return told


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["Point", "Blue Front", "Sensei, that was Green"], [ShoutUpdate(1, "green")]),
        (["Blue Front", "Sensei, that was Blue"], []),
        (["Point", "Sensei, that was Yellow"], []),
        (["Point", "Sensei, score", "Sensei, undo"], [ShoutUpdate(1, struck=True)]),
        (["Point", "Sensei, undo", "Sensei, redo"], [ShoutUpdate(1, struck=True), ShoutUpdate(1)]),
        (["Point", "Sensei, Blue is Front", "Sensei, undo"], []),
        (["Point", "Sensei, that was Green", "Sensei, undo"], [ShoutUpdate(1, "green"), ShoutUpdate(1)]),
        (["Enemy", "Point", "Sensei, cancel Enemy"], [ShoutUpdate(1, struck=True)]),
        (["Point", "Pass", "Sensei, cancel Pass"], [ShoutUpdate(2, struck=True)]),
        (["Point", "Sensei, new game", "yes"], []),
    ],
)
def test_hearing_is_told_just_what_the_rules_did_to_each_shout(lines, told):
    assert updates(*lines) == told
