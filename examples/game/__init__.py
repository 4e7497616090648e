"""Rooftops, the game to copy: a ninja leaps from roof to roof, and must stop before a 1 comes up."""

from typing import Annotated

from msgspec import Struct

from companion.events import Rolled
from companion.games.game import Game, Moment, Opening, Record, Step, Turn
from companion.games.layout import Name, Track
from companion.games.offer import Offer, Rank, offer
from companion.games.umpire import Umpire
from companion.inputs import Command

SHORT_RUN = 2


class Run(Struct, frozen=True):
    """The state. Nothing is secret, so it is also the view, and its marked fields are what the screens show."""

    roofs: Annotated[int, Track("Roofs crossed", length=SHORT_RUN)] = 0
    outcome: Annotated[str | None, Name("Result")] = None


def leap(umpire: Umpire[Run, None]) -> None:
    faces = umpire.dice.roll(1, 6)
    umpire.note(**{"outcome": "fell"} if faces == (1,) else {"roofs": umpire.state.roofs + 1})
    umpire.tell(Rolled(faces))
    umpire.tell("fell" if umpire.state.outcome else "landed", roof=umpire.state.roofs)


def hide(umpire: Umpire[Run, None]) -> None:
    if umpire.state.roofs < SHORT_RUN:
        umpire.confirm("too_soon")
    umpire.note(outcome="hid")
    umpire.tell("hid", roof=umpire.state.roofs)


RULES = {"leap": leap, "hide": hide}


def obey(umpire: Umpire[Run, None]) -> None:
    if umpire.state.outcome:
        umpire.refuse("run_is_over")
    RULES[umpire.command.call](umpire)


class Rooftops(Game[Run, Run]):
    title, names, state_type = "Rooftops", ("rooftops",), Run

    def new(self, previous: Run | None, opening: Opening) -> Run:
        return Run()

    def apply(self, state: Run, command: Command, turn: Turn) -> Step[Run]:
        return Umpire(state, command, turn, None).run(obey)

    def offers(self, state: Run, seat: str, moment: Moment) -> list[Offer]:
        return [] if state.outcome else [offer("leap", Rank.DUE), offer("hide")]

    def view(self, state: Run, seat: str, moment: Moment) -> Run:
        return state

    def record(self, state: Run) -> Record | None:
        score = state.roofs if state.outcome == "hid" else None
        return None if state == Run() else Record(self.report(state), bool(state.outcome), state.outcome, score)


GAME = Rooftops
