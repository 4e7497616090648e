"""The tuning requests, and what comes of each.

A file has `== SET-UP LINES, WITH ; BETWEEN THEM` and then lines of `REQUEST => WHAT IS RIGHT`. What is right is exact
phrases with `;` between them, or `? TOPIC` for a question, or `-` for nothing done. `|` parts several that would do.
`red:: ` before a request says whose voice it is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from companion.documents import Document
from companion.grammar.lengths import seconds_in
from companion.grammar.notation import read_roll
from companion.journal import Journal
from companion.play.replay import play_script
from companion.table.common import resolve
from companion.table.response import Message
from companion.table.script import parse_line
from companion.table.settings import setup_from
from companion.table.table import Table
from companion.understanding.interpreter import Interpreter

FOLDER = Path(__file__).parent / "tuning"
VERDICTS = ("right", "after_yes", "asked", "missed", "wrong")


@dataclass(frozen=True)
class Trial:
    request: str
    wanted: str
    verdict: str
    outcome: str


def trials(game: str, interpreter: Interpreter, every: int = 1) -> Iterator[Trial]:
    """Each remark, and one request in `every`."""
    for number, line in enumerate((FOLDER / f"{game}.txt").read_text(encoding="utf-8").splitlines()):
        if line.startswith("=="):
            table = Table(setup_from(Document()), Journal(None), [], game)
            table.conversation.interpreter = interpreter
            play_script(table, (parse_line(f"Sensei, {each}") for each in line[2:].split(";") if each.strip()))
        elif line and (number % every == 0 or line.endswith("=> -")):
            request, wanted = (part.strip() for part in line.split("=>"))
            by, _, request = request.rpartition(":: ")
            yield _judge(table, request, wanted, by or None)


def _judge(table: Table, request: str, wanted: str, by: str | None) -> Trial:
    response = table.understand(Message(f"Sensei, {request}", by))
    forms = table.grammar().forms
    asked = [response.question.yes] if response.question and response.question.yes else []
    topics = [f"? {each.text.split(' ', 3)[3].replace(' ', '_')}" for each in response.heard]
    done = [_gist(resolve(table, each)) for each in response.commands]
    acted = any(forms[each.call].phrase.kind != "question" for each in response.commands)
    rights = [[_expected(table, each.strip()) for each in way.split(";")] for way in wanted.split("|")]
    if wanted == "-" and response.question:
        verdict = "asked"
    elif done + topics in rights or (wanted == "-" and not acted):
        verdict = "right"
    elif asked and [*done, _gist(asked[0])] in rights:
        verdict = "after_yes"
    else:
        verdict = "wrong" if acted else "missed"
    said = [getattr(cue, "text", "") for cue in (*response.cues, response.question)]
    words = [each.text for each in response.commands] + (topics or said)
    return Trial(request, wanted, verdict, "; ".join(words))


def _expected(table: Table, phrase: str) -> object:
    if phrase[0] in "?-":
        return phrase
    grammar = table.grammar()
    found = [grammar.read_command(phrase)[0], *grammar.read_shouts(phrase), read_roll(phrase.removeprefix("roll "))]
    command = next(filter(None, found), None)
    assert command, f"{phrase} is no exact phrase"
    return _gist(resolve(table, command))


def _gist(command) -> object:
    args = {
        slot: str(value).lower() for slot, value in command.args.items() if slot not in ("hours", "minutes", "seconds")
    }
    args = {"count": "1"} | args if command.call == "roll_dice" else args
    return command.call, args, seconds_in(command.args)
