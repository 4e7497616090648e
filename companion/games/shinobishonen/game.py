"""Shinobishonen's rules and presentation, put together."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace
from rich.console import RenderableType

from companion.cues import Cue, Lights
from companion.documents import Document
from companion.errors import UserError, suggest
from companion.games.game import TABLE, Alarm, Game, Moment, Opening, Record, Step, Turn, Vocabulary
from companion.games.offer import Offer
from companion.games.shinobishonen import files, rules, wording
from companion.games.shinobishonen.lessons import LESSONS
from companion.games.shinobishonen.offers import offers_for
from companion.games.shinobishonen.options import Options
from companion.games.shinobishonen.questions import FIGURES, QUESTIONS
from companion.games.shinobishonen.screen import screen
from companion.games.shinobishonen.state import Shelf
from companion.games.shinobishonen.umpire import StoryUmpire
from companion.games.shinobishonen.view import HOUR_BUTTON, TROUBLE_BUTTONS, View, lights, record, view_of
from companion.inputs import Action, Command, Gesture
from companion.words import words


class Shinobishonen(Game[Shelf, View]):
    title = "Shinobishonen"
    names = ("shinobishonen", "sun and moon")
    panel = {
        "Red": "sting turmoil; hold for the climax, and again to resolve it",
        "Blue": "sting shame; hold to face it, and again to resolve it",
        "Green": "next hour; hold to seize the hour",
        "Dice": "roll caltrops",
        "Red and blue lights": "lit once stung this hour, pulsing at 5'0",
        "Green light": "lit in a seized hour, pulsing when the scene's time is up",
        "The bar": "the sting",
    }
    keys = {"r": "turmoil", "b": "shame", "g": "hour", "d": "roll"}
    lessons = LESSONS
    phrases = wording.PHRASES
    questions = QUESTIONS
    figures = FIGURES
    state_type = Shelf

    def __init__(self, settings: Document) -> None:
        self._options = settings.convert(Options)

    def new(self, previous: Shelf | None, opening: Opening) -> Shelf:
        shelf = previous or Shelf()
        if opening.minutes is not None:
            shelf = replace(shelf, minutes=float(opening.minutes))
        return shelf.opened(shelf.blank_story()).timed_from(0.0, self._options.minutes)

    def apply(self, state: Shelf, command: Command, turn: Turn) -> Step[Shelf]:
        return StoryUmpire(state, command, turn, self._options).run(rules.RULES[command.call])

    def tell(self, happening: object) -> Iterable[Cue]:
        return wording.tell(happening)

    def view(self, state: Shelf, seat: str, moment: Moment) -> View:
        return view_of(state, self._options.minutes, moment)

    def report(self, view: View) -> str:
        return wording.report(view)

    def greeting(self, view: View) -> str:
        return wording.greeting(view)

    def help(self, view: View) -> str:
        return wording.HELP

    def lights(self, view: View) -> Lights:
        return lights(view)

    def screen(self, view: View) -> RenderableType:
        return screen(view)

    def button(self, state: Shelf, gesture: Gesture, moment: Moment) -> Command | None:
        held = gesture.action is Action.HOLD
        if gesture.button == "dice":
            return Command("roll_caltrops")
        if gesture.button == HOUR_BUTTON:
            return Command("seize", text="seize the hour") if held else Command("next_hour", text="next hour")
        trouble = TROUBLE_BUTTONS.get(gesture.button)
        if trouble is None:
            return None
        if not held:
            return Command("sting", {"trouble": trouble}, f"sting {trouble}")
        if state.story.progress.under_way(trouble):
            return Command("resolve", {"trouble": trouble}, f"resolve {trouble}")
        return wording.RESOLUTIONS[trouble]

    def record(self, state: Shelf) -> Record | None:
        return record(state.story)

    def seats(self, state: Shelf) -> Mapping[str, str]:
        return {"day": "Day", "night": "Night"}

    def allows(self, state: Shelf, seat: str, command: Command) -> bool:
        """Another story is another game for both players."""
        return seat == TABLE or command.call not in ("new_story", "open_story", "forget_story")

    def offers(self, state: Shelf, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(state, self._options.minutes)

    def vocabulary(self, state: Shelf) -> Vocabulary:
        return {"story": _story_numbers(state)}

    def clock_runs(self, state: Shelf) -> bool:
        return state.scene_ends_s is not None

    def deadline_s(self, state: Shelf) -> float | None:
        return state.scene_ends_s

    def next_alarm(self, state: Shelf, after_s: float) -> Alarm | None:
        # An end that undo brings back from the past has already had its chime.
        ends_s = state.scene_ends_s
        return Alarm(ends_s, Command("scene_over")) if ends_s is not None and ends_s > after_s else None

    def load(self, document: Document) -> Command:
        return Command("load", to_builtins(files.read_contents(document)))

    def export(self, state: Shelf, name: str | None) -> dict[str, Any]:
        if name is None:
            return files.export(state.story)
        for story in state.stories:
            if words(name) in (words(story.name), words(f"story {story.number}"), words(str(story.number))):
                return files.export(story)
        raise UserError(f'There is no story "{name}". {suggest(name, (story.name for story in state.stories))}')


def _story_numbers(shelf: Shelf) -> dict[str, int]:
    numbered = {f"story {story.number}": story.number for story in shelf.stories}
    return numbered | {story.title: story.number for story in shelf.stories if story.title}
