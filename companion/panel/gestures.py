"""From contacts that open and close to presses and holds. Time is given, never read."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from companion.inputs import Action, Gesture, Health, Input

BOUNCE_S = 0.03
"""A button that has gone down or come up stays so for this long, however its contact chatters."""
OPEN_S = 0.005
"""A contact must stay open this long to be a release. Every press is later by this much."""
HOLD_S = 0.6
STUCK_S = 30.0
CHORD_BUTTONS = ("dice", "undo")


@dataclass
class _Button:
    name: str
    closed: bool = False
    closed_changed: float = -math.inf
    down: bool = False
    down_changed: float = -math.inf
    handled: bool = False
    """A gesture has been sent since it went down, so its release is not a press."""
    holding: bool = False
    """A `RELEASE` must be sent when it comes up."""
    stuck: bool = False

    @property
    def due(self) -> float:
        """When something next happens to it, if its contact stays as it is."""
        if self.closed != self.down:
            return max(self.down_changed + BOUNCE_S, self.closed_changed + (OPEN_S if self.down else 0))
        if not self.down or self.stuck:
            return math.inf
        return self.down_changed + (STUCK_S if self.handled else HOLD_S)


class Gestures:
    def __init__(self, names: Iterable[str], closed_at_start: Iterable[str] = (), now: float = 0.0) -> None:
        self._buttons = {name: _Button(name) for name in names}
        for name in closed_at_start:  # no hand did that: it is jammed or miswired
            self._buttons[name] = _Button(name, closed=True, down=True, down_changed=now, handled=True)

    @property
    def due(self) -> float:
        """When `advance` next has work."""
        return min((button.due for button in self._buttons.values()), default=math.inf)

    def contact(self, name: str, closed: bool, now: float) -> list[Input]:
        before = self.advance(now)
        button = self._buttons[name]
        if button.closed != closed:
            button.closed, button.closed_changed = closed, now
        return before + self.advance(now)

    def advance(self, now: float) -> list[Input]:
        inputs: list[Input] = []
        while self.due <= now:
            button = min(self._buttons.values(), key=lambda button: button.due)
            if button.closed != button.down:
                button.down_changed, button.down = button.due, button.closed
                inputs += self._went_down(button) if button.down else self._came_up(button)
            else:
                inputs += self._stick(button) if button.handled else self._hold(button)
        return inputs

    def _went_down(self, button: _Button) -> Iterator[Input]:
        button.handled = False
        sensei = self._buttons.get("sensei")
        if button.name in CHORD_BUTTONS and sensei and sensei.down:
            if not sensei.handled:
                yield from self._hold(sensei)
            if sensei.holding:
                # At once, not on release: the two may be let go in either order.
                button.handled = True
                yield Gesture(button.name, Action.PRESS)

    def _came_up(self, button: _Button) -> Iterator[Input]:
        if not button.handled:
            yield Gesture(button.name, Action.PRESS)
        yield from self._end_hold(button)
        if button.stuck:
            button.stuck = False
            yield Health(f"{button.name} button")

    def _hold(self, button: _Button) -> Iterator[Input]:
        button.handled, button.holding = True, button.name == "sensei"
        yield Gesture(button.name, Action.HOLD, until_release=button.holding)

    def _end_hold(self, button: _Button) -> Iterator[Input]:
        if button.holding:
            button.holding = False
            yield Gesture(button.name, Action.RELEASE)

    def _stick(self, button: _Button) -> Iterator[Input]:
        button.stuck = True
        yield from self._end_hold(button)  # or all table talk would be taken for commands
        cure = "Free it, or check that its wires do not touch. The other buttons still work."
        yield Health(f"{button.name} button", f"The {button.name} button is stuck.", cure)
