"""The spoken self-check: a tone, a request for a "Point!", and a verdict on how it sounded."""

import math
from collections.abc import Callable

from companion.appliance.doctor.levels import Loudness, MeteredHearing, measure
from companion.cues import Say, Tone
from companion.games import NAMES
from companion.grammar.attention import Attention
from companion.inputs import Command, Input
from companion.journal import Journal
from companion.table.table import Table
from companion.voice.voice import Voice

LISTEN_S = 10.0
CALL = "point"
REQUEST = "That was my test tone. Now I will check my hearing. From your seat, shout: Point!"
_AGAIN = "To try again, ask me to check myself."
_VERDICTS = {
    Loudness.GOOD: "I heard you, and the level is good.",
    Loudness.LOW: f"The level is too low. Check my mute button, and move me nearer to you. {_AGAIN}",
    Loudness.CLIPPED: f"That was so loud that it clipped. Move me further away, or turn my microphone down. {_AGAIN}",
}
_NOT_UNDERSTOOD = f"The level is good, but I did not make out the word. Shout it on its own, after a pause. {_AGAIN}"


class SelfCheck:
    """It runs on the loop. The shout that it asks for never reaches the game, and any other command ends it."""

    def __init__(self, table: Table, hearing: MeteredHearing, voice: Voice) -> None:
        self._table, self._hearing, self._voice = table, hearing, voice
        self._then: Callable[[], None] | None = None
        self._deadline = math.inf
        self._exam: Attention | None = None
        table.box.on_command.append(lambda _: self._stop())

    def start(self, then: Callable[[], None] = lambda: None) -> None:
        """`then` is called after the verdict."""
        table = self._table
        if table.muted or not table.announcer.hearing():
            cause = "I am muted" if table.muted else "my microphone is not working"
            table.announcer.play([Tone.PING, Say(f"That was my test tone. I cannot check my hearing, as {cause}.")])
            then()
            return
        if not any(shout.call == CALL for shout in table.attention().expectations.shouts):
            self._exam = Table(table.setup, Journal(None), [], NAMES[0]).attention()
        self._then = then
        table.announcer.play([Tone.PING, Say(REQUEST)])

    def attention(self) -> Attention:
        """What hearing is to listen for. A game that has no such shout borrows the exam's."""
        return self._exam or self._table.attention()

    def take(self, heard: Input) -> None:
        """Everything from hearing comes through here on its way to the table."""
        if isinstance(heard, Command) and self._then and heard.call == CALL:
            self._finish(understood=True)
        elif not (self._exam and isinstance(heard, Command) and heard.call not in self._table.grammar().forms):
            self._table.take(heard)

    def tick(self) -> None:
        now = self._table.announcer.now
        if self._then and self._hearing.blocks is None and self._voice.drain(0):  # its own voice is not to be measured
            self._hearing.blocks, self._deadline = [], now + LISTEN_S
        elif now >= self._deadline:
            self._finish(understood=False)

    def _finish(self, *, understood: bool) -> None:
        blocks, then = self._hearing.blocks, self._then
        if not blocks and understood:  # someone shouted while Sensei was still speaking
            return
        self._stop()
        loudness = measure(list(blocks or ())).loudness(must_stand_out=not understood)
        self._table.announcer.say(_VERDICTS[loudness] if understood or loudness != Loudness.GOOD else _NOT_UNDERSTOOD)
        if then:
            then()

    def _stop(self) -> None:
        self._then = self._exam = self._hearing.blocks = None
        self._deadline = math.inf
