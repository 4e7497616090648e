"""Hears what is said to the box: "Sensei, ...", an answer to its question, or anything while its button is held."""

from dataclasses import dataclass

from msgspec.structs import replace

from companion.grammar import FREE, NAME
from companion.grammar.attention import Attention
from companion.hearing.commands.lexicon import BALLAST_COST, Lexicon
from companion.hearing.commands.parsing import after_name, candidates, doubt
from companion.hearing.signal.bursts import Burst
from companion.hearing.signal.decoder import UNKNOWN, Reading
from companion.hearing.signal.denoise import denoise
from companion.hearing.signal.tape import FPS, HOP, Tape
from companion.inputs import Command

# Pauses, in frames.
_PAUSE = 24  # ends a command that more words could not change
_LONG_PAUSE = 70  # ends one that they could
_PATIENCE = 120  # ends half a command
_PATIENCE_AFTER_NAME = 220
_LONGEST = 12 * FPS
_MOST_TRIES = 5
# Scores over the sceptic's. Lower catches more commands, and more talk.
_NAME_LEAD, _SURE_NAME_LEAD = -5.0, 5.0
_COMMAND_LEAD, _ANSWER_LEAD = -1.5, -3.0
_STRAIN = 0.4  # the part of a sentence's distance from the decoder's best reading that counts against it


@dataclass
class Address:
    burst: Burst
    name_end: int | None
    """Where the name ended, if it was said."""
    name_lead: float
    allowed: frozenset[str] | None
    """The only calls that count, or None for all."""
    peak: float
    spoke_until: int
    read_until: int = 0
    tries: int = 0
    best: Command | None = None
    best_until: int = 0


@dataclass(frozen=True)
class Outcome:
    command: Command | None
    start: int
    end: int


class Addresses:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._open: Address | None = None
        self._closed = 0

    @property
    def listening(self) -> bool:
        """Whether someone seems to be in the middle of a command, whose words are then no shouts."""
        return self._open is not None and self._open.allowed is None

    def wants(self, burst: Burst) -> bool:
        return burst.start >= self._closed and not (self._open and self._open.burst is burst and self._open.name_end)

    def consider(self, burst: Burst, until: int, eager: list[Reading], lexicon: Lexicon) -> None:
        """Open an address if the burst, which was read up to `until`, begins with the name."""
        named = [(r, word) for r in eager[:5] for word in r.words[:2] if word.text == NAME and word.start < 50]
        if not named or not self.wants(burst):
            return
        reading, name = named[0]
        end = burst.lead_in + name.end
        if until - end > 20 and self._tape.mean(end + 5, until) > burst.quiet:
            until = end + 4  # the eager decoder has no words for what follows, so it would lose on them
            again = lexicon.eager.read(self._tape.samples(burst.lead_in, until))
            reading = next((r for r in again if NAME in r.texts), Reading((), -1e3))
        lead = reading.score - lexicon.sceptic.read(self._tape.samples(burst.lead_in, until))[0].score
        # A fresh "Sensei" starts over, but only a sure one, since it may be a word of the command.
        if lead > (_SURE_NAME_LEAD if self._open and self._open.name_end else _NAME_LEAD):
            self._open = Address(burst, end, lead, None, burst.peak, self._tape.now)

    def give_way(self, shout_start: int) -> None:
        """A doubtful name was no name if the same sound has been judged a shout."""
        address = self._open
        if address and address.name_end and shout_start < address.name_end - 20 and address.name_lead < _SURE_NAME_LEAD:
            self._open = None

    def invite(self, burst: Burst, attention: Attention) -> None:
        """Open an address that needs no name."""
        if self._open is None and self.wants(burst):
            allowed = None if attention.addressed else attention.answers
            self._open = Address(burst, None, 0.0, allowed, burst.peak, self._tape.now)

    def step(self, lexicon: Lexicon, sensitivity: int) -> Outcome | None:
        """How the open address ended, if it has."""
        address, tape = self._open, self._tape
        if address is None:
            return None
        address.peak = max(address.peak, tape.mean(tape.now - 5, tape.now))
        quiet = max(3 * tape.floor, min(1.5 * address.burst.background, address.peak / 8), address.peak / 100)
        if tape.mean(tape.now - 12, tape.now) > quiet:
            address.spoke_until = tape.now - 8
        pause = tape.now - address.spoke_until
        only_name = address.name_end is not None and address.spoke_until < address.name_end + 25
        overlong = tape.now - address.burst.start > (_LONGEST if address.allowed is None else 3 * FPS)
        if overlong or (address.best and address.spoke_until - address.best_until > 5 * FPS):
            return self._close(address)
        if pause >= _PAUSE and address.spoke_until > address.read_until and not only_name:
            address.read_until = tape.now
            address.tries += 1
            command, can_change = self._read(address, lexicon, sensitivity)
            if command:
                address.best, address.best_until = command, address.spoke_until
            if not can_change or address.tries >= _MOST_TRIES:
                return self._close(address)
        if pause >= (
            _LONG_PAUSE if address.best else _PATIENCE_AFTER_NAME if only_name and address.name_lead > 0 else _PATIENCE
        ):
            if address.tries and not address.best:  # the rest may have been too soft to count as speech
                address.best, _ = self._read(address, lexicon, sensitivity)
                address.best_until = tape.now - _PAUSE
            return self._close(address)
        return None

    def _close(self, address: Address) -> Outcome:
        self._open = None
        end = address.best_until if address.best else address.name_end or address.burst.start + 1
        self._closed = end
        command = address.best
        if command is None and self._was_called(address):
            command = Command("unclear")
        return Outcome(command, address.burst.start, end)

    def _was_called(self, address: Address) -> bool:
        """Whether the name was surely said, with a pause on each side, and something followed it."""
        end = address.name_end
        if end is None or address.name_lead < _SURE_NAME_LEAD or not address.tries or not address.burst.after_pause:
            return False
        brief = address.spoke_until - end < 3 * FPS
        return brief and min(self._tape.mean(at, at + 10) for at in range(end - 5, end + 15)) < address.peak / 30

    def _read(self, address: Address, lexicon: Lexicon, sensitivity: int) -> tuple[Command | None, bool]:
        """The command so far, and whether more words could still make or change one."""
        graph, start = lexicon.grammar.commands, address.burst.lead_in
        samples = self._tape.samples(start, self._tape.now)
        if address.name_end:
            decoder, handicap, samples = lexicon.commands, BALLAST_COST, denoise(samples)
        else:  # often one short word, which denoising can spoil
            decoder, handicap = lexicon.answers, 0.0
        readings = decoder.read(samples)
        unfinished = any(graph.can_change([word.text for word in after_name(r)]) for r in readings[:3])
        if not (ranked := candidates(graph, readings, lexicon.bias)):
            return None, unfinished
        score, found, _ = ranked[0]
        texts = [word.text for word in found.words]
        if address.allowed is not None and graph.calls[found.path[-1].target] not in address.allowed:
            return None, False
        handicap += lexicon.bias.against_opening(texts[0])
        strain = _STRAIN * (readings[0].score - score)
        if free := [word for arc, word in zip(found.path, found.words, strict=True) if arc.word == FREE]:
            # Only the fixed words can be checked.
            samples = samples[: (free[0].start + 3) * HOP]
            score = decoder.read(samples)[0].score
        # The words must earn their own lead, or a clear name would carry any talk that followed it.
        lead = score + handicap - lexicon.sceptic.read(samples)[0].score - max(address.name_lead, 0) - strain
        if lead < (_COMMAND_LEAD if address.name_end else _ANSWER_LEAD) - 0.5 * (sensitivity - 5):
            return None, unfinished

        def dictate(first: int, last: int) -> str:
            end = start + found.words[last + 1].start if last + 1 < len(texts) else self._tape.now
            said = self._tape.samples(start + found.words[first - 1].end if first else start, end)
            return " ".join(lexicon.dictation().read(said)[0].texts)

        command = graph.command(found.path, texts, dictate)
        if "" in command.args.values():
            return None, True
        command = replace(command, args=command.args | doubt(graph, ranked, lexicon.grammar.doubts))
        last_word = max(word.end for word in (*found.words, *readings[0].words) if free or word.text != UNKNOWN)
        if self._tape.now - start - last_word >= _LONG_PAUSE:  # what has sounded since is the room
            return command, False
        return command, graph.can_change(texts) or unfinished
