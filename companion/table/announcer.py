"""From cues to events: what is said, what is lit, and which question is open."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from companion.cues import Ask, Cue, Flash, Glow, Lights, Say, Talk, Tone
from companion.events import Event, Notice, Output, Rolled, Status
from companion.inputs import Health, HealthTracker

ANSWER_S = 20.0
"""Long enough to say a question and think; short enough that a later "yes" in the story is no answer."""
FLASH_S = 1.0
FLASH_GAP_S = 0.2
"""The bar goes dark between two dice, so that a double reads as two."""


class Announcer:
    def __init__(self, outputs: Iterable[Output], talk: Talk, with_names: Callable[[str], str]) -> None:
        self.with_names = with_names
        self.outputs = list(outputs)
        self.now = 0.0
        self.last_said: list[Say] = []
        self.last_rolled: Rolled | None = None
        self.sentences = 0
        """How many have been said."""
        self.talk = talk
        self._question: tuple[Ask, float] | None = None
        self._flash: tuple[Flash, float] | None = None
        self.health = HealthTracker()

    def emit(self, event: Event) -> None:
        if isinstance(event, Say) and not event.verbatim:
            event = replace(event, text=self.with_names(event.text))
        self.last_rolled = event if isinstance(event, Rolled) else self.last_rolled
        self.sentences += isinstance(event, Say)
        for output in self.outputs:
            output.show(event, self.now)

    def say(self, text: str) -> None:
        self.play([Say(text)])

    def offer(self, text: str) -> None:
        """Say a menu's choice, cutting off the one before."""
        self.play([Say(text, urgent=True)])

    def play(self, cues: Iterable[Cue]) -> None:
        said = []
        for cue in cues:
            match cue:
                case Tone():
                    self.emit(cue)
                case Flash():
                    self._flash = cue, self.now
                case Ask():
                    self._question = cue, self.now + (cue.within_s or ANSWER_S)
                    said.append(Say(cue.text, verbatim=cue.verbatim))
                    self.emit(said[-1])
                case Say() if cue.talk <= self.talk:
                    self.emit(cue)
                    said.append(Say(cue.text, verbatim=cue.verbatim))
        self.last_said = said or self.last_said

    @property
    def question(self) -> Ask | None:
        return self._question[0] if self._question and self.now <= self._question[1] else None

    @property
    def answers(self) -> frozenset[str]:
        """The calls that answer the open question."""
        asked = self.question
        return frozenset((*asked.calls, *(("yes", "no") if asked.yes else ())) if asked else ())

    def drop_question(self) -> None:
        self._question = None

    def flashing(self, lights: Lights) -> Lights:
        """The game's lights, with the bar given over to a flash while one lasts."""
        if self._flash:
            flash, began = self._flash
            index, into = divmod(self.now - began, FLASH_S + FLASH_GAP_S)
            if index < len(flash.bars):
                return replace(lights, bar=flash.bars[int(index)] if into < FLASH_S else 0, bar_glow=Glow.ON)
            self._flash = None
        return lights

    def report(self, health: Health) -> None:
        """Tell of a fault, or of its end, once."""
        before = self.health.latest.get(health.part)
        if not self.health.note(health) or not (health.fault or before):
            return
        text = health.fault or f"The {health.part} is working again."
        self.emit(Notice(f"{text} {health.cure}".strip()))
        if not health.optional and not (before and before.optional):
            self.emit(Say(text))

    def status(self) -> Status:
        if self.health.faults:
            return Status.FAULTY
        return Status.LISTENING if self.hearing() else Status.STARTING

    def hearing(self) -> bool | None:
        """Whether the microphone is being heard, or None until that is known."""
        parts = [self.health.working(part) for part in ("microphone", "recognizer")]
        if False in parts:
            return False
        return True if all(parts) else None
