"""Rooftops, the game to copy: a ninja leaps from roof to roof, and must stop before a 1 comes up."""

from collections.abc import Iterator

from msgspec import Struct

from companion.cues import Ask, Cue, Say, Tone
from companion.events import Rolled
from companion.games.game import Game, Moment, Opening, Record, Step, Turn
from companion.games.offer import Offer, Rank, offer
from companion.games.umpire import Asked, Umpire
from companion.inputs import Command

SHORT_RUN = 2


class Run(Struct, frozen=True):
    roofs: int = 0
    outcome: str | None = None


def leap(umpire: Umpire[Run, None]) -> None:
    faces = umpire.dice.roll(1, 6)
    umpire.note(**{"outcome": "fell"} if faces == (1,) else {"roofs": umpire.state.roofs + 1})
    umpire.tell(Rolled(faces), umpire.state)


def hide(umpire: Umpire[Run, None]) -> None:
    if umpire.state.roofs < SHORT_RUN:
        umpire.confirm("Hide so soon?")
    umpire.note(outcome="hid")
    umpire.tell(umpire.state)


RULES = {"leap": leap, "hide": hide}


def obey(umpire: Umpire[Run, None]) -> None:
    if umpire.state.outcome:
        umpire.refuse("The run is over. Ask for a new game.")
    RULES[umpire.command.call](umpire)


class Rooftops(Game[Run, Run]):
    title, names, state_type = "Rooftops", ("rooftops",), Run

    def new(self, previous: Run | None, opening: Opening) -> Run:
        return Run()

    def apply(self, state: Run, command: Command, turn: Turn) -> Step[Run]:
        return Umpire(state, command, turn, None).run(obey)

    def offers(self, state: Run, seat: str, moment: Moment) -> list[Offer]:
        return [] if state.outcome else [offer("leap", Rank.DUE), offer("hide")]

    def tell(self, happening: object) -> Iterator[Cue]:
        match happening:
            case Rolled():
                yield Tone.DICE
            case Asked(question, yes):
                yield Ask(question, yes=yes)
            case _:
                yield Say(self.report(happening) if isinstance(happening, Run) else str(happening))

    def view(self, state: Run, seat: str, moment: Moment) -> Run:
        return state  # nothing is secret

    def report(self, view: Run) -> str:
        return f"You {view.outcome or 'stand'} on roof {view.roofs}."

    def record(self, state: Run) -> Record | None:
        score = state.roofs if state.outcome == "hid" else None
        return None if state == Run() else Record(self.report(state), bool(state.outcome), state.outcome, score)


GAME = Rooftops
