"""The exam's rules and presentation, put together."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace
from rich.console import RenderableType

from companion.cues import Cue, Lights
from companion.documents import Document
from companion.expectations import Expectations
from companion.games.game import Alarm, Game, Moment, Opening, Record, Step, Turn, Vocabulary
from companion.games.ninjas import corrections, rules, seats, wording
from companion.games.ninjas.expected import expectations
from companion.games.ninjas.happenings import Started, Threw
from companion.games.ninjas.lessons import LESSONS
from companion.games.ninjas.offers import offers_for
from companion.games.ninjas.options import LEVELS, read_options
from companion.games.ninjas.questions import FIGURES, QUESTIONS
from companion.games.ninjas.screen import screen
from companion.games.ninjas.state import Exam, Phase, new_exam
from companion.games.ninjas.umpire import ExamUmpire
from companion.games.ninjas.view import View, lights, record, view_of
from companion.games.offer import Offer
from companion.inputs import COLOURS, Action, Command, Gesture


class Ninjas(Game[Exam, View]):
    title = "Ninjas Ninjas Ninjas!"
    names = ("ninjas", "ninjas ninjas ninjas", "exam", "ninja exam")
    panel = {
        "Your button": "join the roll call; then throw a star",
        "Hold your button": "take Front",
        "Dice": "roll 2d6; hold for caltrops",
        "Sensei with dice": "Pass",
        "Your light": "lit when Front, blinking when you must tag, pulsing when down",
        "The bar": "Front's stars; it blinks in the last minute",
    }
    keys = {"r b g": "star", "R B G": "Front", "d": "2d6", "s": "score"}
    lessons = LESSONS
    phrases = wording.PHRASES
    levels = LEVELS
    joint_calls = ("join",)
    questions = QUESTIONS
    figures = FIGURES
    state_type = Exam

    def __init__(self, settings: Document) -> None:
        self._options = read_options(settings)
        self._roles = self._options.all_roles

    def new(self, previous: Exam | None, opening: Opening) -> Exam:
        return new_exam(previous, self._options, opening)

    def apply(self, state: Exam, command: Command, turn: Turn) -> Step[Exam]:
        step = ExamUmpire(state, command, turn, self._options).run(rules.RULES[command.call])
        return step if step.state == state else replace(step, state=step.state.with_old_calls_closed())

    def tell(self, happening: object) -> Iterable[Cue]:
        return wording.tell(happening, self._roles)

    def view(self, state: Exam, seat: str, moment: Moment) -> View:
        return view_of(state, self._options, seat, moment)

    def report(self, view: View) -> str:
        return wording.report(view)

    def greeting(self, view: View) -> str:
        return wording.greeting(view)

    def help(self, view: View) -> str:
        return wording.help_text(view)

    def opening(self, view: View) -> Opening:
        return Opening(level=view.level)

    def label(self, command: Command, step: Step[Exam]) -> str:
        kinds = {type(happening) for happening in step.happenings}
        if Started in kinds and Threw not in kinds:
            return "the start of the exam"
        if command.call == "join":
            return f"the call of {command.text}"
        if command.call in corrections.UNSIGNED and (thrower := step.state.best.last_thrower):
            return f"{command.text}, by {thrower.title()}"
        return command.text

    def lights(self, view: View) -> Lights:
        return lights(view)

    def screen(self, view: View) -> RenderableType:
        return screen(view)

    def button(self, state: Exam, gesture: Gesture, moment: Moment) -> Command | None:
        button, held = gesture.button, gesture.action is Action.HOLD
        if button == "sensei+dice":
            return Command("pass", text="Pass")
        if button == "dice":
            return Command("roll_caltrops" if held else "roll_2d6")
        in_play = self.clock_runs(state) and not moment.restored
        if not in_play or button not in state.players:
            return Command("join", {"who": button}, button.title(), by=button)
        if not held:
            return Command("point", text="Point", by=button)
        return None if button == state.best.front else Command("front", {"who": button}, f"{button.title()} Front")

    def record(self, state: Exam) -> Record | None:
        return record(state)

    def seats(self, state: Exam) -> Mapping[str, str]:
        return {colour: colour.title() for colour in COLOURS}

    def seating(self, state: Exam, seat: str) -> Command | None:
        return seats.seating(state, seat)

    def allows(self, state: Exam, seat: str, command: Command) -> bool:
        return seats.allows(state, seat, command)

    def offers(self, state: Exam, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(state, self._options, seat, moment)

    def vocabulary(self, state: Exam) -> Vocabulary:
        invented = {role.call or role.name: role.key for role in self._options.roles}
        return {"role": {role.name: key for key, role in self._roles.items()} | invented, "invented": invented}

    def expectations(self, state: Exam, moment: Moment) -> Expectations:
        return expectations(state, self._options, moment)

    def shouts(self, state: Exam) -> Mapping[int, str | None]:
        return state.shouts

    def clock_runs(self, state: Exam) -> bool:
        return state.phase in (Phase.PLAYING, Phase.ENDING)

    def deadline_s(self, state: Exam) -> float | None:
        return state.deadline_s if state.phase is Phase.PLAYING else None

    def next_alarm(self, state: Exam, after_s: float) -> Alarm | None:
        return rules.next_alarm(state, self._options, after_s)
