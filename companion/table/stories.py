"""The commands that help with the story: ideas to start from, the mission, and the recap."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say
from companion.errors import UserError
from companion.events import Notice
from companion.games.offer import Offer, Rank, offer
from companion.inputs import Command
from companion.story import lists
from companion.story.recap import recap
from companion.table.roller import Roller
from companion.table.tabletop import Tabletop


def invitation(table: Tabletop, *, saved: bool) -> Iterator[Cue]:
    """For a table that has just come to a sitting: the offer of a recap, if they last played it on another day."""
    if not table.story.take_up(table.ledger.here.sitting, saved=saved):
        return
    if table.paused:  # the button must resume the game, and a question would take a press for its yes
        yield Say("If you have forgotten where you were, ask me for a recap.")
    else:
        yield Ask("Shall I tell you what happened last time?", yes=Command("recap", text="recap"))


def _idea(table: Tabletop, command: Command, _: Roller) -> Iterator[Cue]:
    ledger = table.ledger
    kind = command.args.get("idea") or table.story.last_kind or (ledger.house.mission and "mission")
    if not kind:
        yield Say("Another what? Ask me for a mission, an obstacle or a twist, or for a new game.")
        return
    try:
        added = lists.added_lists(table.setup.home and table.setup.home / lists.FILE_NAME)
    except UserError as error:
        added = {}
        table.announcer.emit(Notice(str(error)))
        yield Say("Your file of ideas has a mistake, so this is one of mine.")
    idea = table.story.draw(kind, added)
    if idea is None:
        yield Say("I have no more of those tonight.")
        return
    if kind == "mission":
        ledger.keep(
            replace(ledger.house, mission=idea, mission_is_next=table.position.finished), command, "the mission"
        )
        idea = f"Your mission: {idea}"
    # As a question, it lets "another" go without the name. A lesson has questions of its own.
    yield Say(idea, verbatim=True) if table.lesson_step else Ask(idea, ("another",), verbatim=True)


def _say_mission(table: Tabletop, *_: object) -> Iterator[Cue]:
    if mission := table.ledger.house.mission:
        yield Say(f"Your mission: {mission}", verbatim=True)
    elif games_own := table.ledger.game.questions.get("mission"):
        yield Say(games_own(table.view(), {}))
    else:
        yield Say("I have given you no mission. Ask me for one.")


def _drop_mission(table: Tabletop, command: Command, _: Roller) -> Iterator[Cue]:
    house = table.ledger.house
    if house.mission:
        dropped = replace(house, mission="", mission_is_next=table.position.finished)
        table.ledger.keep(dropped, command, "dropping the mission")
    yield Say("The mission is dropped." if house.mission else "I have given you no mission.")


def _recap(table: Tabletop, command: Command, _: Roller) -> Iterator[Cue]:
    sitting = table.story.to_recap(table.ledger.here.sitting, last_time=command.call == "last_time")
    chronicle = sitting and table.chronicle(sitting.id)
    yield Say(recap(chronicle) if chronicle else "Nothing has been played yet.", verbatim=True)


HANDLERS: dict[str, Callable[[Tabletop, Command, Roller], Iterator[Cue]]] = {
    "idea": _idea,
    "another": _idea,
    "say_mission": _say_mission,
    "drop_mission": _drop_mission,
    "recap": _recap,
    "last_time": _recap,
}


def offers(table: Tabletop, seat: str) -> Iterator[Offer]:
    yield offer("idea")
    yield offer("recap", Rank.RARE)
    if table.story.last_kind:
        yield offer("another")
    if table.ledger.house.mission:
        yield from (offer(call, Rank.RARE) for call in ("say_mission", "drop_mission"))
