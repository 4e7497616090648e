"""What the foot of every page shows: the last thing heard, the last said, the open question and the last dice."""

from companion.cues import Ask, Say
from companion.events import Event, Heard, Rolled
from companion.inputs import NearMiss
from companion.page.messages import Question
from companion.table.window import Window
from companion.terminal.lines import heard_text

FRESH_S = 20.0
"""An older line fades, so that it is not taken for news."""


class Talk:
    def __init__(self, table: Window) -> None:
        self._table = table
        self.heard = self.said = ""
        self.rolls = 0
        self._heard_at = self._said_at = -FRESH_S
        self._roll: tuple[Rolled, int] | None = None
        self._asked: Ask | None = None
        self._questions = 0

    def show(self, event: Event, at: float) -> None:
        match event:
            case Heard() | NearMiss():
                self.heard, self._heard_at = heard_text(event, self._table.with_names), at
            case Say():
                self.said = f"{self.said} {event.text}" if at == self._said_at else event.text
                self._said_at = at
            case Rolled():
                self._roll, self.rolls = (event, self._table.position.sitting), self.rolls + 1

    @property
    def roll(self) -> Rolled | None:
        """The last of this sitting."""
        return self._roll[0] if self._roll and self._roll[1] == self._table.position.sitting else None

    @property
    def question(self) -> Question | None:
        asked = self._table.announcer.question
        if asked is not self._asked:
            self._asked, self._questions = asked, self._questions + bool(asked)
        if asked is None:
            return None
        text = asked.text if asked.verbatim else self._table.with_names(asked.text)
        return Question(text, asked.yes is not None, self._questions, asked.calls)

    @property
    def faded(self) -> list[str]:
        now = self._table.announcer.now
        return [line for line, at in (("heard", self._heard_at), ("said", self._said_at)) if now - at >= FRESH_S]
