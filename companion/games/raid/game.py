"""The raid's rules and presentation, put together."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace
from rich.console import RenderableType

from companion.cues import Cue, Lights
from companion.documents import Document
from companion.errors import UserError
from companion.games.game import Game, Moment, Opening, Record, Step, Turn, Vocabulary
from companion.games.offer import Offer
from companion.games.raid import describing, files, mission, rules, seats, wording
from companion.games.raid.lessons import LESSONS
from companion.games.raid.offers import offers_for
from companion.games.raid.options import read_options
from companion.games.raid.questions import FIGURES, QUESTIONS
from companion.games.raid.screen import screen
from companion.games.raid.state import Raid, Stage, band
from companion.games.raid.umpire import RaidUmpire
from companion.games.raid.view import ATTACKER, DEFENDER, View, lights, record, view_of
from companion.inputs import Action, Command, Gesture

_FIRST_ROLL = Command("awake", text="awake roll")


class ManorRaid(Game[Raid, View]):
    title = "The Manor Raid"
    names = ("raid", "manor raid", "ronin")
    panel = {
        "Dice": "the last roll again; hold for priority",
        "Green light": "all is quiet",
        "Red light and the bar": "pulsing after noise this turn, blinking once the alarm is raised",
    }
    keys = {"d": "roll again", "D": "priority", "s": "status"}
    lessons = LESSONS
    phrases = wording.PHRASES
    questions = QUESTIONS
    figures = FIGURES
    state_type = Raid

    def __init__(self, settings: Document) -> None:
        self._options = read_options(settings)

    def new(self, previous: Raid | None, opening: Opening) -> Raid:
        terms = self._options.terms
        if previous:
            raid = mission.following(previous, self._options)
        else:
            raid = Raid(files.default_manor(), terms, terms, band(terms))
        return replace(raid, stage=Stage.PLAY) if opening.started else raid

    def apply(self, state: Raid, command: Command, turn: Turn) -> Step[Raid]:
        return RaidUmpire(state, command, turn, self._options).run(rules.obey)

    def tell(self, happening: object) -> Iterable[Cue]:
        return wording.tell(happening)

    def view(self, state: Raid, seat: str, moment: Moment) -> View:
        return view_of(state, seat)

    def report(self, view: View) -> str:
        return describing.report(view)

    def greeting(self, view: View) -> str:
        return describing.greeting(view)

    def help(self, view: View) -> str:
        return describing.help_text(view)

    def quote(self, command: Command) -> str:
        return "a secret of the defender's" if command.call in rules.PRIVATE else command.text

    def lights(self, view: View) -> Lights:
        return lights(view)

    def screen(self, view: View) -> RenderableType:
        return screen(view)

    def button(self, state: Raid, gesture: Gesture, moment: Moment) -> Command | None:
        if gesture.button != "dice":
            return None
        return Command("priority", text="priority") if gesture.action is Action.HOLD else state.last_roll or _FIRST_ROLL

    def record(self, state: Raid) -> Record | None:
        return record(state)

    def seats(self, state: Raid) -> Mapping[str, str]:
        return {ATTACKER: "Attacker", DEFENDER: "Defender"}

    def players(self, state: Raid) -> Mapping[str, str]:
        return seats.players(state)

    def allows(self, state: Raid, seat: str, command: Command) -> bool:
        return seats.allows(state, seat, command)

    def objection(self, state: Raid, seat: str, command: Command, after: Raid) -> str | None:
        return seats.objection(state, seat, command, after)

    def disclosed(self, state: Raid) -> set[tuple[str, str]]:
        return seats.disclosed(state)

    def offers(self, state: Raid, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(view_of(state, seat), under_way=state.under_way, ready=bool(state.seed))

    def vocabulary(self, state: Raid) -> Vocabulary:
        return {"space": {name: name for name in state.manor.spaces}}

    def load(self, document: Document) -> Command:
        return files.read(document)

    def load_into(self, state: Raid, document: Document) -> Command:
        return files.read(document, state.manor)

    def export(self, state: Raid, name: str | None) -> dict[str, Any]:
        if name and files.spoken(name) not in ("manor", files.spoken(state.manor.name)):
            raise UserError(f'Only the manor in play, "{state.manor.name}", can be exported. Leave the name out.')
        return files.export(state.manor)

    def backup(self, state: Raid, name: str | None) -> dict[str, Any]:
        return self.export(state, name) | files.export_placement(state)
