"""A table for tests, and the runner of the rule cases in tests/games/GAME/*.cases.

A case is a script, with these lines besides:

    == its title                     begins a case
    @ --level 3 --started --dice 4,4 options, before the first line of play
    % talk = "talkative"             a line of settings.toml, likewise
    ! restart                        the program is killed and started again
    ? thrown.blue = 1                a field of the state; the value is JSON or a bare word
    ? rolled.sting = 3               a field of the last roll
    ? @defender.alarm = true         a field of one seat's view
    ? said ~ Front                   something said holds this text; !~ is the opposite
    ? heard = ["point"]              also tones, lights.bar, and said = []

`said`, `heard`, `tones` and `rolled` cover the play since the previous run of checks.
"""

import json
import shlex
from collections import deque
from pathlib import Path

import msgspec

from companion.cues import Tone
from companion.documents import parse_document
from companion.events import Notice
from companion.games.game import TABLE, Opening
from companion.journal import Journal
from companion.play.replay import play_script
from companion.table.script import parse_line
from companion.table.settings import setup_from
from companion.table.table import Table
from companion.terminal.lines import JsonLines, table_fields

GAMES_FOLDER = Path(__file__).parent / "games"


class Sitting:
    """A real table on a real journal, with its output kept for checking."""

    def __init__(self, game="ninjas", *, settings="", dice=(), journal=None, **opening):
        self.setup = setup_from(parse_document(settings, "settings.toml"))
        self.folder = GAMES_FOLDER / game
        self.lines, self.tones, self.notices = [], [], []
        self.faces = deque(dice)
        self._path = journal
        self.journal = Journal(journal)
        self._open(game, Opening(**opening))

    def _open(self, game, opening):
        self._json = JsonLines()
        self.table = Table(self.setup, self.journal, [self], game, opening, self.faces)
        self.table.refresh()

    def show(self, event, at):
        if isinstance(event, Tone):
            self.tones.append(event.value)
        elif isinstance(event, Notice):
            self.notices.append(event.text)
        elif line := self._json.line(event, at):
            self.lines.append(json.loads(json.dumps(line)))

    def play(self, *lines):
        play_script(self.table, filter(None, (parse_line(line, self.folder) for line in lines)))
        return self

    def restart(self):
        """Nothing is closed or flushed, as in a kill."""
        if self._path:
            self.journal = Journal(self._path)
        self._open(None, Opening())
        self.table.greet()
        return self

    def forget(self):
        self.lines, self.tones = [], []

    def events(self, name):
        return [line for line in self.lines if line["event"] == name]

    @property
    def said(self):
        return [line["text"] for line in self.events("said")]

    @property
    def state(self):
        return self.view(TABLE)

    def view(self, seat):
        scene = self.table.scene(seat)
        return json.loads(msgspec.json.encode(table_fields(scene) | msgspec.to_builtins(scene.view)))


def read_cases(path):
    """Each case's title, with its numbered lines."""
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("=="):
            cases.append((line[2:].strip(), []))
        elif line.strip() and not line.startswith("#"):
            cases[-1][1].append((number, line.strip()))
    return cases


def run_case(path, lines, game=None):
    settings = "\n".join(line[1:] for _, line in lines if line[0] == "%")
    options = _options(" ".join(line[1:] for _, line in lines if line[0] == "@"))
    sitting = Sitting(game or path.parent.name, settings=settings, **options)
    assert any(line[0] == "?" for _, line in lines), "a case must check something"
    checking = False
    for number, line in lines:
        if line[0] == "?":
            _check(sitting, line[1:].strip(), f"{path.name}:{number}")
        elif line[0] not in "@%":
            if checking:
                sitting.forget()
            sitting.restart() if line == "! restart" else sitting.play(line)
        checking = line[0] == "?"
    assert not sitting.faces, "the case has dice that were never rolled"
    assert not [notice for notice in sitting.notices if "is not a command" in notice]


def _options(text):
    readers = {"level": int, "minutes": float, "dice": lambda faces: [int(face) for face in faces.split(",")]}
    given = iter(shlex.split(text))
    return {flag[2:]: readers[flag[2:]](next(given)) if flag != "--started" else True for flag in given}


def _check(sitting, check, place):
    name, operator, wanted = check.split(maxsplit=2)
    first, *rest = name.split(".")
    found = sitting.view(first[1:]) if first[0] == "@" else _facts(sitting)[first]
    for key in rest:
        found = found[int(key) if isinstance(found, list) else key]
    if operator == "=":
        assert found == _value(wanted), f"{place}: {name} is {json.dumps(found)}, not {wanted}"
    else:
        text = " ".join(found) if first == "said" else json.dumps(found, ensure_ascii=False)
        assert (wanted in text) == {"~": True, "!~": False}[operator], f"{place}: {name} is {text!r}, so not {check}"


def _facts(sitting):
    return sitting.state | {
        "said": sitting.said,
        "heard": [line["call"] for line in sitting.events("heard")],
        "tones": sitting.tones,
        "rolled": next(reversed(sitting.events("rolled")), None),
        "lights": msgspec.to_builtins(sitting.table.scene().lights),
    }


def _value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text
