"""Shinobigami's rules and presentation, put together."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from companion.cues import Cue
from companion.documents import Document
from companion.errors import UserError
from companion.events import Rolled
from companion.games.dice import say_faces, show_roll
from companion.games.game import TABLE, Alarm, Game, Moment, Opening, Step, Subjects, Turn, Vocabulary
from companion.games.guard import Guard
from companion.games.offer import Offer
from companion.games.shinobigami import files, questions, rules, seats, wording
from companion.games.shinobigami.chronicle import SessionChronicler
from companion.games.shinobigami.export import write_sheets
from companion.games.shinobigami.guards import GUARDS
from companion.games.shinobigami.legal import why_not
from companion.games.shinobigami.lessons import LESSONS
from companion.games.shinobigami.ninja import CLOSE_COMBAT, GAME_MASTER, PLAYER_COLOURS, STOCK_VILLAINS, key_of
from companion.games.shinobigami.offers import offers_for
from companion.games.shinobigami.options import read_options
from companion.games.shinobigami.screen import picture
from companion.games.shinobigami.skills import CLAN_TITLES, titled
from companion.games.shinobigami.state import Phase, Session
from companion.games.shinobigami.umpire import SessionUmpire
from companion.games.shinobigami.view import View, lights, record, view_of
from companion.games.shinobigami.warnings import warning
from companion.games.umpire import functions_in
from companion.inputs import COLOURS, Action, Command, Gesture


def _gear_count(view: View, about: Subjects) -> int | None:
    card = view.ninjas.get(about["who"])
    return card.gear.get(about["gear"], 0) if card else None


class Shinobigami(Game[Session, View]):
    title = "Shinobigami"
    names = ("shinobigami",)
    state_type = Session
    lessons = LESSONS
    chronicler = SessionChronicler()
    referees = (TABLE, GAME_MASTER)
    filters = functions_in(wording) | {"titled": titled, "say_faces": say_faces, "clan_title": CLAN_TITLES.get}
    answers = functions_in(questions)
    figures = {
        "set_merit.count": lambda view, about: (card := view.ninjas.get(about["who"])) and card.merit,
        "set_gear.count": _gear_count,
        "timer.minutes": lambda view, _: view.minutes,
    }

    lights = staticmethod(lights)
    picture = staticmethod(picture)
    record = staticmethod(record)
    quote = staticmethod(seats.quote)
    allows = staticmethod(seats.allows)
    objection = staticmethod(seats.objection)
    disclosed = staticmethod(seats.disclosed)
    warning = staticmethod(warning)

    def __init__(self, settings: Document) -> None:
        self._options = read_options(settings)

    def new(self, previous: Session | None, opening: Opening) -> Session:
        session = previous.carried_over() if previous else Session()
        minutes = opening.minutes or self._options.scene_minutes or session.scene_minutes
        session = replace(session, scene_minutes=minutes)
        if opening.started:
            return replace(session, phase=Phase.CYCLES, cycle=1, deadline_s=minutes * 60 if minutes else None)
        return session

    def apply(self, state: Session, command: Command, turn: Turn) -> Step[Session]:
        return SessionUmpire(state, command, turn, self._options).run(rules.obey)

    def tell(self, happening: object) -> Iterable[Cue]:
        if not isinstance(happening, Rolled):
            return super().tell(happening)
        return show_roll(happening) if len(happening.faces) > 1 else ()  # a draw from a d6 table makes no sound

    def view(self, state: Session, seat: str, moment: Moment) -> View:
        return view_of(state, self._options.cycles, seat, moment)

    def button(self, state: Session, gesture: Gesture, moment: Moment) -> Command | None:
        button = gesture.button
        if button in COLOURS:
            return Command("show", {"who": button}, f"show {titled(button)}", by=button)
        if button == "dice":
            return Command("roll_die") if gesture.action is Action.HOLD else Command("roll_2d6", text="the roll")
        return Command("next_round", text="next round") if state.fight else Command("next_scene", text="next scene")

    def seats(self, state: Session) -> Mapping[str, str]:
        return {GAME_MASTER: "Game master"} | {who: state.ninjas[who].name for who in state.players}

    def offers(self, state: Session, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(state, seat)

    def guards(self, state: Session) -> Iterable[Guard]:
        return GUARDS

    def vocabulary(self, state: Session) -> Vocabulary:
        spare = (*PLAYER_COLOURS, *STOCK_VILLAINS, *self._options.names, *state.ninjas)
        # By key first, so that a name is listed once however it is written, and means the character who has it.
        names = {key_of(name): (titled(name), key_of(name)) for name in spare}
        names |= {key_of(ninja.name): (ninja.name, who) for who, ninja in state.ninjas.items()}
        ninpo = [CLOSE_COMBAT, *(each for ninja in state.ninjas.values() for each in ninja.ninpo)]
        sayable = {each.name if key_of(each.name) else "the unnamed Ninpo": each.key for each in ninpo}
        return {"ninja": dict(names.values()), "ninpo": sayable}

    def clock_runs(self, state: Session) -> bool:
        return state.deadline_s is not None

    def deadline_s(self, state: Session) -> float | None:
        return state.deadline_s

    def next_alarm(self, state: Session, after_s: float) -> Alarm | None:
        return None if state.deadline_s is None else Alarm(state.deadline_s, Command("time_up"))

    def load(self, document: Document, state: Session | None = None) -> Command:
        return files.read_sheets(document)

    def load_from_seat(self, state: Session, seat: str, document: Document) -> Command:
        if seat == GAME_MASTER:
            return self.load(document)
        if seat not in state.players:
            raise UserError("Take a seat first, and then choose your sheet.")
        command = files.read_own_sheet(state, seat, document)
        if reason := why_not(state, seat, "load", command.args["sheets"][seat]):
            raise UserError(reason)
        return command

    def export(self, state: Session, name: str | None) -> dict[str, Any]:
        return write_sheets(state, name)

    def backup(self, state: Session, name: str | None) -> dict[str, Any]:
        return write_sheets(state, name, secrets=True)
