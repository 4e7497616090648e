"""The exam's rules and presentation, put together."""

from collections.abc import Iterable, Mapping

from companion.documents import Document
from companion.expectations import Expectations
from companion.games.game import Alarm, Game, Moment, Opening, Record, Step, Turn, Vocabulary
from companion.games.happening import Happening
from companion.games.ninjas import corrections, ending, rules, team, wording
from companion.games.ninjas.chronicle import ExamChronicler
from companion.games.ninjas.expected import expectations
from companion.games.ninjas.lessons import LESSONS
from companion.games.ninjas.offers import offers_for
from companion.games.ninjas.options import LEVELS, Options, read_options
from companion.games.ninjas.state import Exam, Phase, new_exam
from companion.games.ninjas.umpire import ExamUmpire
from companion.games.ninjas.upgrade import upgrade
from companion.games.ninjas.view import View, clock, lights, record, view_of
from companion.games.offer import Offer
from companion.games.umpire import functions_in
from companion.inputs import COLOURS, Action, Command, Gesture
from companion.words import duration


class Ninjas(Game[Exam, View]):
    title = "Ninjas Ninjas Ninjas!"
    names = ("ninjas", "ninjas ninjas ninjas", "exam", "ninja exam")
    state_type = Exam
    levels = LEVELS
    joint_calls = ("join",)
    lessons = LESSONS
    chronicler = ExamChronicler()
    filters = functions_in(wording)
    figures = {"set_stars.count": lambda view, about: view.stars.get(about["who"])}

    lights = staticmethod(lights)
    picture = staticmethod(clock)
    seating = staticmethod(team.seating)
    unseating = staticmethod(team.unseating)
    upgrade = staticmethod(upgrade)
    after_undo = staticmethod(ending.after_undo)

    def __init__(self, settings: Document) -> None:
        self._options = read_options(settings)

    def _in_force(self, state: Exam) -> Options:
        return state.house_rules.applied_to(self._options)

    def new(self, previous: Exam | None, opening: Opening) -> Exam:
        return new_exam(previous, self._options, opening)

    def apply(self, state: Exam, command: Command, turn: Turn) -> Step[Exam]:
        return ExamUmpire(state, command, turn, self._options).run(rules.RULES[command.call])

    def view(self, state: Exam, seat: str, moment: Moment) -> View:
        return view_of(state, self._in_force(state), seat, moment)

    def record(self, state: Exam) -> Record | None:
        return record(state, self._in_force(state))

    @property
    def phrases(self) -> list[str]:
        return [*(f"{duration(left)} left." for left in self._options.warnings), *super().phrases]

    def opening(self, view: View) -> Opening:
        return Opening(level=view.level)

    def label(self, command: Command, step: Step[Exam]) -> str:
        told = {each.name for each in step.happenings if isinstance(each, Happening)}
        if "started" in told and "threw" not in told:
            return "the start of the exam"
        if command.call == "join":
            return f"the call of {command.text}"
        if command.call == "add_player":
            return f"the joining of {command.args['who'].title()}"
        if command.call in corrections.UNSIGNED and (thrower := step.state.best.last_thrower):
            return f"{command.text}, by {thrower.title()}"
        return command.text

    def button(self, state: Exam, gesture: Gesture, moment: Moment) -> Command | None:
        button, held = gesture.button, gesture.action is Action.HOLD
        if button == "sensei+dice":
            return Command("pass", text="Pass")
        if button == "dice":
            return Command("roll_caltrops" if held else "roll_2d6")
        in_play = self.clock_runs(state) and not moment.restored
        if held and state.keeping_until_s is not None and button in state.players:
            return Command("front", {"who": button}, f"{button.title()} Front")
        if not in_play or (button not in state.players and state.outcome):
            return Command("join", {"who": button}, button.title(), by=button)
        if button not in state.players:
            return Command("add_player", {"who": button}, f"{button.title()} joins", by=button)
        if not held:
            return Command("point", text="Point", by=button)
        return None if button == state.best.front else Command("front", {"who": button}, f"{button.title()} Front")

    def seats(self, state: Exam) -> Mapping[str, str]:
        return {colour: colour.title() for colour in COLOURS}

    def offers(self, state: Exam, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(state, self._in_force(state), seat, moment)

    def vocabulary(self, state: Exam) -> Vocabulary:
        options = self._in_force(state)
        invented = {role.call or role.name: role.key for role in options.roles}
        return {"role": {role.name: key for key, role in options.all_roles.items()} | invented, "invented": invented}

    def expectations(self, state: Exam, moment: Moment) -> Expectations:
        return expectations(state, self._in_force(state), moment)

    def shouts(self, state: Exam) -> Mapping[int, str | None]:
        return state.shouts

    def clock_runs(self, state: Exam) -> bool:
        return state.phase in (Phase.PLAYING, Phase.ENDING)

    def keeps_time(self, state: Exam) -> bool:
        return self.clock_runs(state) or state.keeping_until_s is not None

    def deadline_s(self, state: Exam) -> float | None:
        return state.deadline_s if state.phase is Phase.PLAYING else None

    def next_alarm(self, state: Exam, after_s: float) -> Alarm | None:
        return rules.next_alarm(state, self._in_force(state), after_s)
