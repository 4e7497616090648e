"""Shinobishonen's rules and presentation, put together."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from companion.cues import Cue
from companion.documents import Document
from companion.errors import UserError, suggest
from companion.events import Rolled
from companion.games.dice import read_out, show_roll
from companion.games.game import TABLE, Alarm, Game, Moment, Opening, Record, Step, Turn, Vocabulary
from companion.games.offer import Offer
from companion.games.shinobishonen import files, hours, rules, wording, writing
from companion.games.shinobishonen.chronicle import StoryChronicler
from companion.games.shinobishonen.lessons import LESSONS
from companion.games.shinobishonen.offers import offers_for
from companion.games.shinobishonen.options import Options
from companion.games.shinobishonen.screen import picture
from companion.games.shinobishonen.state import SavedStories
from companion.games.shinobishonen.umpire import StoryUmpire
from companion.games.shinobishonen.view import HOUR_BUTTON, TROUBLE_BUTTONS, View, lights, record, view_of
from companion.games.umpire import functions_in
from companion.inputs import Action, Command, Gesture
from companion.words import words

RULES = functions_in(rules, writing) | {"timer_off": rules.timer}


class Shinobishonen(Game[SavedStories, View]):
    title = "Shinobishonen"
    names = ("shinobishonen", "sun and moon")
    state_type = SavedStories
    lessons = LESSONS
    chronicler = StoryChronicler()
    filters = functions_in(wording, hours) | {"read_out": read_out}
    figures = {
        "set_trouble.value": lambda view, about: getattr(view, about["trouble"]),
        "set_hour.hour": lambda view, _: view.hour,
        "timer.minutes": lambda view, _: view.minutes,
    }

    lights = staticmethod(lights)
    picture = staticmethod(picture)

    def __init__(self, settings: Document) -> None:
        self._options = settings.convert(Options)

    def new(self, previous: SavedStories | None, opening: Opening) -> SavedStories:
        saved = previous or SavedStories()
        if opening.minutes is not None:
            saved = replace(saved, minutes=float(opening.minutes))
        return saved.opened(saved.blank_story()).timed_from(0.0, self._options.minutes)

    def apply(self, state: SavedStories, command: Command, turn: Turn) -> Step[SavedStories]:
        return StoryUmpire(state, command, turn, self._options).run(RULES[command.call])

    def tell(self, happening: object) -> Iterable[Cue]:
        return show_roll(happening) if isinstance(happening, Rolled) else super().tell(happening)

    def view(self, state: SavedStories, seat: str, moment: Moment) -> View:
        return view_of(state, self._options.minutes, moment)

    @property
    def phrases(self) -> list[str]:
        return [*map(wording.arrival, hours.HOURS), *super().phrases]

    def button(self, state: SavedStories, gesture: Gesture, moment: Moment) -> Command | None:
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
        return rules.RESOLUTIONS[trouble]

    def record(self, state: SavedStories) -> Record | None:
        return record(state.story)

    def seats(self, state: SavedStories) -> Mapping[str, str]:
        return {"day": "Day", "night": "Night"}

    def allows(self, state: SavedStories, seat: str, command: Command) -> bool:
        """Another story is another game for both players."""
        return seat == TABLE or command.call not in ("new_story", "open_story", "forget_story")

    def offers(self, state: SavedStories, seat: str, moment: Moment) -> Iterable[Offer]:
        return offers_for(state, seat, self._options.minutes)

    def vocabulary(self, state: SavedStories) -> Vocabulary:
        numbered = {f"story {story.number}": story.number for story in state.stories}
        return {"story": numbered | {story.title: story.number for story in state.stories if story.title}}

    def clock_runs(self, state: SavedStories) -> bool:
        return state.scene_ends_s is not None

    def deadline_s(self, state: SavedStories) -> float | None:
        return state.scene_ends_s

    def next_alarm(self, state: SavedStories, after_s: float) -> Alarm | None:
        # An end that undo brings back from the past has already had its chime.
        ends_s = state.scene_ends_s
        return Alarm(ends_s, Command("scene_over")) if ends_s is not None and ends_s > after_s else None

    def load(self, document: Document, state: SavedStories | None = None) -> Command:
        return Command("load", to_builtins(files.read_contents(document)))

    def export(self, state: SavedStories, name: str | None) -> dict[str, Any]:
        if name is None:
            return files.export(state.story)
        for story in state.stories:
            if words(name) in (words(story.name), words(f"story {story.number}"), words(str(story.number))):
                return files.export(story)
        raise UserError(f'There is no story "{name}". {suggest(name, (story.name for story in state.stories))}')
