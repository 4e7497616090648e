"""What the Sensei and undo buttons mean, and the spoken menu. Each game gives the others their meaning."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from companion.inputs import Action, Command, Gesture, Source
from companion.table.announcer import Announcer

MENU_S = 20.0
KEY_HOLD_S = 8.0
"""A key or a script cannot let go, so its hold of the Sensei button lapses."""
REAL_HOLD_S = 30.0
"""A stuck button must not turn all talk into commands."""
LAST_WORDS_S = 1.5
"""Words spoken just before the release are recognised just after it."""

MEANINGS = {
    "Sensei": "score and time; or resume, listen again, or yes",
    "Hold Sensei": 'talk without saying "Sensei"; with undo, pause',
    "Undo": "undo; or no",
    "Hold undo": "a spoken menu: dice steps, Sensei picks, undo leaves",
}

Choices: TypeAlias = "list[tuple[str, Command | Choices]]"


def pressed(call: str, **args: str) -> Command:
    return Command(call, args, call.replace("_", " "), source=Source.BUTTON)


@dataclass
class _Menu:
    choices: Choices
    closes_at: float
    index: int = 0


class Buttons:
    def __init__(
        self, announcer: Announcer, menu: Callable[[], Choices], in_game: Callable[[Gesture], Command | None]
    ) -> None:
        self._announcer, self._choices, self._in_game = announcer, menu, in_game
        self._menu: _Menu | None = None
        self._held_until = self._addressed_until = -1.0
        self._real_hold = False

    @property
    def addressed(self) -> bool:
        """Whether talk needs no name just now."""
        return self._announcer.now <= self._addressed_until

    def spoken_to(self) -> None:
        """A hold that cannot be released lasts for one command."""
        if not self._real_hold:
            self._held_until = self._addressed_until = -1.0

    def read(self, gesture: Gesture) -> Command | None:
        now = self._announcer.now
        if gesture.action is Action.RELEASE:
            self._held_until, self._addressed_until = -1.0, min(self._addressed_until, now + LAST_WORDS_S)
            return None
        if self._menu and now <= self._menu.closes_at and gesture.button in ("dice", "sensei", "undo"):
            return self._in_menu(self._menu, gesture.button)
        if gesture.button in ("dice", "undo") and now <= self._held_until:
            self._held_until, self._addressed_until = self._held_until if self._real_hold else -1.0, -1.0
            chord = Gesture("sensei+dice", Action.HOLD)
            return self._in_game(chord) if gesture.button == "dice" else pressed("pause")
        asked = "yes" in self._announcer.answers
        match gesture.button, gesture.action:
            case "sensei", Action.PRESS:
                return pressed("yes" if asked else "attend")
            case "sensei", _:
                self._real_hold = gesture.until_release
                self._held_until = self._addressed_until = now + (REAL_HOLD_S if self._real_hold else KEY_HOLD_S)
            case "undo", Action.PRESS:
                return pressed("no" if asked else "undo")
            case "undo", _:
                self._open(self._choices(), "Menu. Dice steps, and my button picks. ")
            case _:
                return self._in_game(gesture)
        return None

    def _open(self, choices: Choices, lead: str = "") -> None:
        self._menu = _Menu(choices, self._announcer.now + MENU_S)
        self._announcer.offer(f"{lead}{choices[0][0]}?")

    def _in_menu(self, menu: _Menu, button: str) -> Command | None:
        if button == "dice":
            menu.index, menu.closes_at = (menu.index + 1) % len(menu.choices), self._announcer.now + MENU_S
            self._announcer.offer(f"{menu.choices[menu.index][0]}?")
            return None
        self._menu = None
        choice = menu.choices[menu.index][1]
        if button == "undo":
            self._announcer.offer("Menu closed.")
        elif isinstance(choice, Command):
            return choice
        else:
            self._open(choice)
        return None
