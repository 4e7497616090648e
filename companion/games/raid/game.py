"""The raid's rules and presentation, put together."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from companion.cues import BAR_LEDS, Cue, Flash, Tone
from companion.documents import Document
from companion.errors import UserError
from companion.events import Rolled
from companion.games.dice import read_out
from companion.games.game import Game, Moment, Opening, Step, Turn, Vocabulary
from companion.games.offer import Offer
from companion.games.raid import files, mission, questions, rules, seats, wording
from companion.games.raid.chronicle import RaidChronicler
from companion.games.raid.guards import guards_for
from companion.games.raid.lessons import LESSONS
from companion.games.raid.manor import WILLOW_MANOR
from companion.games.raid.offers import offers_for
from companion.games.raid.options import read_options
from companion.games.raid.screen import picture
from companion.games.raid.state import Raid, Stage, starting_ninjas
from companion.games.raid.umpire import RaidUmpire
from companion.games.raid.view import ATTACKER, DEFENDER, View, lights, record, view_of
from companion.games.umpire import functions_in
from companion.inputs import Action, Command, Gesture

MOST_FLASHED = 6
_FIRST_ROLL = Command("awake", text="awake roll")


class ManorRaid(Game[Raid, View]):
    title = "The Manor Raid"
    names = ("raid", "manor raid", "ronin")
    state_type = Raid
    lessons = LESSONS
    chronicler = RaidChronicler()
    spoken_only = ("both", "gait", "by_kind", "by_number")
    filters = functions_in(wording) | {"read_out": read_out}
    answers = functions_in(questions)
    figures = {"set_gear.grenades": lambda view, _: view.grenades, "set_gear.hooks": lambda view, _: view.hooks}

    lights = staticmethod(lights)
    picture = staticmethod(picture)
    record = staticmethod(record)
    players = staticmethod(seats.players)
    allows = staticmethod(seats.allows)
    objection = staticmethod(seats.objection)
    disclosed = staticmethod(seats.disclosed)
    warning = staticmethod(seats.warning)
    guards = staticmethod(guards_for)

    def __init__(self, settings: Document) -> None:
        self._options = read_options(settings)

    def new(self, previous: Raid | None, opening: Opening) -> Raid:
        terms = self._options.terms
        if previous:
            raid = mission.game_after(previous, self._options)
        else:
            raid = Raid(WILLOW_MANOR, terms, terms, starting_ninjas(terms))
        return replace(raid, stage=Stage.PLAY) if opening.started else raid

    def apply(self, state: Raid, command: Command, turn: Turn) -> Step[Raid]:
        return RaidUmpire(state, command, turn, self._options).run(rules.obey)

    def tell(self, happening: object) -> Iterable[Cue]:
        if isinstance(happening, Rolled) and len(happening.faces) <= MOST_FLASHED and max(happening.faces) <= BAR_LEDS:
            return Tone.DICE, Flash(happening.faces)
        return super().tell(happening)

    def view(self, state: Raid, seat: str, moment: Moment) -> View:
        return view_of(state, seat)

    def quote(self, command: Command) -> str:
        return "a hidden change by the defender" if command.call in rules.PRIVATE else command.text

    def button(self, state: Raid, gesture: Gesture, moment: Moment) -> Command | None:
        if gesture.button != "dice":
            return None
        return Command("priority", text="priority") if gesture.action is Action.HOLD else state.last_roll or _FIRST_ROLL

    def seats(self, state: Raid) -> Mapping[str, str]:
        return {ATTACKER: "Attacker", DEFENDER: "Defender"}

    def offers(self, state: Raid, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(view_of(state, seat), under_way=state.under_way, ready=bool(state.seed))

    def vocabulary(self, state: Raid) -> Vocabulary:
        return {"space": {name: name for name in state.manor.spaces}}

    def load(self, document: Document, state: Raid | None = None) -> Command:
        return files.read(document, state.manor if state else None)

    def export(self, state: Raid, name: str | None) -> dict[str, Any]:
        if name and files.spoken(name) not in ("manor", files.spoken(state.manor.name)):
            raise UserError(f'Only the manor in play, "{state.manor.name}", can be exported. Leave the name out.')
        return files.export(state.manor)

    def backup(self, state: Raid, name: str | None) -> dict[str, Any]:
        return self.export(state, name) | files.export_placement(state)
