"""Runs a game's lesson: it says a step, waits for the table, and goes on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say
from companion.games.lesson import NEXT, YES_OR_NO, End, Give, Lesson, LessonStep, Question, Tell, Until
from companion.games.offer import Offer, Rank, offer
from companion.inputs import Command
from companion.table.tabletop import Tabletop
from companion.words import words

CALLS = ("teach", "set_up", "next_step", "stop_teaching")
INVITATION = Ask(
    "Is this your first game? Say yes, and I will teach you. Or ask me later: how do we play?",
    yes=Command("teach", text="teach us"),
)
MOST_BUTTONS = 6
TALK_OVER_S = 300.0
"""A step takes a while to say, and then the table talks it over."""
YES_OR_NO_S = 35.0
"""Shorter, as those two words come up in any talk."""


def as_answer(table: Tabletop, command: Command) -> Command:
    """A bare answer may also be a command of the game's, as a skill or a "yes" is. The lesson's question wins."""
    step = table.lesson_step
    if _interrupted(table):
        return command
    if _waits_for_next(step) and command.call in ("yes", "attend") and not (table.paused or table.muted):
        return replace(command, call="next_step")
    if not isinstance(step, Question):
        return command
    answers = {" ".join(words(said)): answer for said, answer in step.choices.items()}
    answer = answers.get(command.call if command.call in YES_OR_NO else " ".join(words(command.text)))
    return command if answer is None else replace(command, call="next_step", args={"answer": answer})


def offers(table: Tabletop) -> Iterator[Offer]:
    step = table.lesson_step
    if step is None:
        yield from (offer(call, Rank.RARE) for call in table.ledger.game.lessons)
        return
    answers = [*dict.fromkeys(step.choices.values())] if isinstance(step, Question) else []
    if len(answers) > MOST_BUTTONS:
        yield offer("next_step", Rank.DUE, "Answer", answer=answers)
    else:
        untold = (each for each in answers if each not in table.announcer.answers)  # the table offers its own yes
        yield from (offer("next_step", Rank.DUE, each[0].upper() + each[1:], answer=each) for each in untold)
    waits = _waits_for_next(step)
    yield offer("next_step", Rank.DUE if waits else Rank.RARE, "Next" if waits else "Skip", answer=NEXT)
    yield offer("stop_teaching", Rank.RARE)


class _Note(NamedTuple):
    """A step that is behind the table."""

    answer: str | None
    before: int | None
    after: int | None
    """The ledger's step on each side of it, for undo."""


class Teacher:
    def __init__(self, table: Tabletop, obey: Callable[[Command], None]) -> None:
        self._table, self._obey = table, obey
        self._lesson: Lesson | None = None
        self._began: tuple[str, Any] = "", None
        self._notes: dict[object, _Note] = {}
        self._giving = False

    def attend(self, command: Command, carry_out: Callable[[], None]) -> None:
        """Take a command of the lesson's own, or see whether the table's moves the lesson on."""
        ledger = self._table.ledger
        step, seq, before = self._table.lesson_step, ledger.here.entry.seq, ledger.step
        if self._giving:
            carry_out()
            return
        if command.call in CALLS:
            self._take(command)
        elif command.call == "undo" and (note := self._take_back()):
            if note.before != note.after:
                carry_out()
        else:
            carry_out()
            if ledger.name != self._began[0] or command.call == "new_game":
                self._lesson = None
            elif isinstance(step, Tell | Question) and command.call in step.awaits and ledger.here.entry.seq != seq:
                self._notes[_key(step)] = _Note(None, before, ledger.step)
        self._go_on()

    def _take(self, command: Command) -> None:
        table = self._table
        if lesson := table.ledger.game.lessons.get(command.call):
            self._lesson, self._began, self._notes = lesson, (table.ledger.name, table.view()), {}
            table.lesson_step = None
        elif command.call in ("teach", "set_up"):
            table.announcer.say(table.ledger.game.help(table.view()))
        elif table.lesson_step is None:
            table.announcer.say("I am not teaching now. To begin, ask me how to play.")
        elif command.call == "stop_teaching":
            self._lesson = None
            table.announcer.say("Very well.")
        else:
            answer = command.args.get("answer", NEXT)
            self._pass(table.lesson_step, None if answer == NEXT else answer)

    def _pass(self, step: LessonStep, answer: str | None) -> None:
        before = self._table.ledger.step
        if isinstance(step, Give):
            self._give(step.command)
        elif isinstance(step, Question) and step.then and answer is not None:
            self._give(step.then.format(answer))
        self._notes[_key(step)] = _Note(answer, before, self._table.ledger.step)

    def _give(self, given: str | Command) -> None:
        command = self._table.grammar().read_command(given)[0] if isinstance(given, str) else given
        if command is None:
            raise ValueError(f"a lesson gave {given!r}, which is not in the grammar")
        self._giving = True
        try:
            self._obey(command)
        finally:
            self._giving = False

    def _take_back(self) -> _Note | None:
        """Forget the last step, if nothing has been played since, so that it is asked again."""
        if self._lesson and self._notes:
            key, note = next(reversed(self._notes.items()))
            if note.after == self._table.ledger.step and not isinstance(key, str):
                return self._notes.pop(key)
        return None

    def _go_on(self) -> None:
        if self._lesson and _interrupted(self._table):
            return
        while isinstance(step := self._due(), Give):
            self._pass(step, None)
        said = self._table.lesson_step
        if step is None or isinstance(step, End):
            self._lesson = None
        self._table.lesson_step = step if self._lesson else None
        if step and (said is None or _key(step) != _key(said)):
            self._table.announcer.play([self._cue(step)])

    def _due(self) -> Tell | Until | Question | Give | End | None:
        if self._lesson:
            steps = self._lesson(self._began[1], self._table.view())
            with suppress(StopIteration):
                step = next(steps)
                while note := self._notes.get(_key(step)):
                    step = steps.send(note.answer)
                return step
        return None

    def _cue(self, step: Tell | Until | Question | End) -> Cue:
        if isinstance(step, Question):
            read = (self._table.grammar().read_command(said)[0] for said in step.choices)
            calls = tuple({"next_step", *step.awaits, *(command.call for command in read if command)})
            return Ask(step.text, calls, within_s=YES_OR_NO_S if "yes" in calls else TALK_OVER_S)
        if _waits_for_next(step):
            return Ask(f"{step.text} Say next to go on.", ("next_step",), within_s=TALK_OVER_S)
        return Say(step.text)


def _waits_for_next(step: LessonStep | None) -> bool:
    return isinstance(step, Tell) and not step.awaits


def _interrupted(table: Tabletop) -> bool:
    """The game has asked something of its own, and that comes first."""
    return table.announcer.question is not None and "next_step" not in table.announcer.answers


def _key(step: LessonStep) -> object:
    """That of a `Give` is text, and no other is: it was nobody's answer, so undo does not ask it again."""
    if isinstance(step, Give):
        return step.command if isinstance(step.command, str) else step.command.text
    return step.text, step.turn if isinstance(step, Question) else 0
