"""The table: it takes each input, journals what came of it, and only then tells the outputs."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from companion.cues import Cue, Say, Tone
from companion.documents import Document, read_document
from companion.errors import UserError
from companion.events import Heard, Notice, Output, Rolled, Scene, Status
from companion.games.dice import ROLLS
from companion.games.game import TABLE, Alarm, Opening, Step, Turn
from companion.games.offer import ANYONE, Offer
from companion.grammar import NAME
from companion.grammar.attention import Attention
from companion.inputs import Addressed, Command, Gesture, Health, Input, Line, NearMiss, Source, Speech
from companion.journal import Journal
from companion.table import (
    audibility,
    changes,
    common,
    notes,
    offering,
    permission,
    privacy,
    staleness,
    stories,
    teacher,
    timing,
)
from companion.table.buttons import Buttons
from companion.table.conversation import Conversation
from companion.table.response import Message, Response
from companion.table.roller import Roller, WrongFaces
from companion.table.script import Direction, Hear, Load, Utterance, parse_line
from companion.table.settings import Setup
from companion.table.shout_updates import reporting_shout_updates
from companion.table.tabletop import LastRoll, Tabletop
from companion.words import sentence, words

SAVE_CLOCK_S = 3.0
"""At most this much play time is forgotten in a power cut."""


class Table(Tabletop):
    def __init__(
        self,
        setup: Setup,
        journal: Journal,
        outputs: Iterable[Output],
        game: str | None = None,
        opening: Opening | None = None,
        faces: deque[int] | None = None,
    ) -> None:
        super().__init__(setup, journal, outputs, game, opening or Opening())
        self._journal = journal
        self._faces = deque() if faces is None else faces
        self._buttons = Buttons(self.announcer, lambda: common.menu(self), self._game_button)
        self._teacher = teacher.Teacher(self, self.obey)
        self._newcomers = opening in (None, Opening())
        self._offers: tuple[object, dict[str, list[Offer]]] = None, {}
        self.conversation = Conversation(self, self.offers)
        self._attention: tuple[object, Attention] | None = None
        self._scene: Scene | None = None
        self._revision = 0
        self._failed_alarm: tuple[int, Alarm] | None = None
        self._shown: tuple[object, ...] = ()

    # What others may ask

    def scene(self, seat: str = TABLE) -> Scene:
        game, view = self.ledger.game, self.view(seat)
        lights = self.announcer.flashing(game.lights(view if seat == TABLE else self.view()))
        status = Status.MUTED if self.muted else self.announcer.status()
        volume, timers = self.preferences["volume"], self.timers.views()
        faulty = tuple(health.part for health in self.announcer.health.faults)
        name, paused = self.ledger.name, self.paused
        house = replace(self.ledger.house, notes=self.ledger.house.notes_for(self.players().get(seat)))
        return Scene(name, game.title, view, lights, status, paused, volume, self._revision, timers, faulty, house)

    def terms(self) -> dict[str, Any]:
        """The options that would replay a recording of this game. Any thread may ask."""
        scene = self._scene
        return {"game": scene.game, "level": self.setup.games[scene.game].opening(scene.view).level} if scene else {}

    def offers(self, seat: str = ANYONE) -> Sequence[Offer]:
        """What a seat can sensibly do now, the most pressing first. It is the same object until play moves on."""
        changes = self.ledger.here.entry.seq, self.timers.revision, self.lesson_step
        key = changes, self.paused, self.restored, self.muted, self.announcer.answers, self.expectations()
        if self._offers[0] != key:
            self._offers = key, {}
        if seat not in self._offers[1]:
            self._offers[1][seat] = offering.gather(self, seat)
        return self._offers[1][seat]

    def offered(self, seat: str, command: Command) -> bool:
        """Whether the command is among a seat's offers."""
        covering = next((each for each in self.offers(seat) if each.covers(command)), None)
        if covering is None:
            return False
        return seat == ANYONE or covering.common or self.ledger.game.allows(self.ledger.state, seat, command)

    def objection(self, seat: str, command: Command) -> str | None:
        return permission.objection(self, self.offers, seat, command)

    def refusal(self, command: Command) -> str | None:
        return permission.refusal(self, command)

    def quote(self, command: Command) -> str:
        return "a private note" if command.call in notes.RULES and changes.seat_of(command) else super().quote(command)

    def overtaken(self, tap: Command, seen: int) -> bool:
        return staleness.overtaken(self, tap, seen)

    def understand(self, message: Message) -> Response:
        return self.conversation.understand(message)

    def attention(self) -> Attention:
        """What to listen for. It is the same object until that changes."""
        addressed = self._buttons.addressed or self.conversation.awaits_note
        manner = self.announcer.answers, addressed, self.muted, self.preferences["sensitivity"]
        # Hearing asks many times a second, and expectations change no faster than this.
        key = self._revision, self.lesson_step, self.restored, int(self.announcer.now), manner
        if self._attention is None or self._attention[0] != key:
            expectations = self.expectations()
            attention = Attention(self.grammar(), expectations, *manner)
            unchanged = self._attention is not None and self._attention[1] == attention
            self._attention = key, self._attention[1] if self._attention and unchanged else attention
        return self._attention[1]

    def loading(self, document: Document) -> Command:
        """The command that would bring a file into this game."""
        command = self.ledger.game.load(document, self.ledger.state)
        return replace(command, text=command.text or f"loading {Path(document.path).name}", source=Source.FILE)

    # What moves it

    def attach(self, output: Output) -> None:
        """Add an output, and bring it up to date."""
        if output not in self.announcer.outputs:
            self.announcer.outputs.append(output)
        output.show(self.scene(), self.announcer.now)

    def greet(self) -> None:
        self.announcer.say(common.arrival(self, resumed=self.ledger.resumed))
        if self.timers.all:
            self.announcer.say(timing.standing(self.timers))
        self.announcer.play(stories.invitation(self, saved=self.ledger.resumed))
        if self._newcomers and self._journal.is_new and "teach" in self.ledger.game.lessons:
            self.announcer.play([teacher.INVITATION])

    def advance(self, now: float) -> None:
        """Let time pass. Each alarm on the way rings at its own time."""
        while True:
            passing_s = max(0.0, min(now - self.announcer.now, self.timers.next_s()))
            last = passing_s >= now - self.announcer.now
            self._run_clock(now if last else self.announcer.now + passing_s)
            rung = self.timers.run(passing_s)
            self.refresh()
            self.announcer.play(cue for timer in rung for cue in timing.ring(timer))
            if last:
                return

    def take(self, given: Input | Direction) -> None:
        """Act on one input. A wait is for the caller to keep."""
        match given:
            case Line():
                direction = parse_line(given.text)
                if isinstance(direction, Utterance):
                    self._read(direction, addressed=given.addressed)
                elif direction:
                    self.take(direction)
            case Utterance():
                self._read(given, addressed=False)
            case Load():
                self.obey(self.loading(read_document(given.path)))
            case Hear():
                raise UserError("A recording cannot be heard from here. Put the line in a script, or give it on stdin.")
            case Gesture():
                if command := self._buttons.read(given):
                    self.obey(replace(command, source=Source.BUTTON))
            case Health():
                self.announcer.report(given)
            case NearMiss():
                self.announcer.emit(given)
            case Addressed() | Speech() | Command(source=Source.SPEECH):
                if not self.muted:
                    self._listen(given)
            case Command():
                self.obey(given)
        self.advance(self.announcer.now)

    def obey(self, command: Command) -> None:
        command = teacher.as_answer(self, command)
        if command.call in ("yes", "no") and (asked := self.announcer.question) and asked.yes:
            self.announcer.drop_question()
            if command.call == "yes" and self.conversation.asked(asked):
                self._respond(Response([asked.yes]), command.source)
                return
            command = replace(asked.yes, source=command.source) if command.call == "yes" else Command("never_mind")
        elif command.call not in common.ASIDES and not self._outlasted_by_question(command):
            self.announcer.drop_question()
        command = common.resolve(self, command)
        self.conversation.note(command)
        for listener in self.box.on_command:
            listener(command)
        sitting = self.ledger.here.sitting.id
        self._teacher.attend(command, lambda: self._carry_out(command))
        if self.ledger.here.sitting.id != sitting and command.call not in ("undo", "redo"):
            self.announcer.play(stories.invitation(self, saved=not self.ledger.here.entry.opened))

    def refresh(self) -> None:
        """Show the scene if it has changed, and any trouble with the journal."""
        for event in self.ledger.news():
            self.announcer.emit(event)
        self.announcer.report(self._journal.health)
        shown = self.ledger.here.sitting.id, self.ledger.state, self.ledger.house, self.paused, self.timers.revision
        if shown != self._shown:
            self._shown, self._revision = shown, self._revision + 1
        if (scene := self.scene()) != self._scene:
            self._scene = scene
            self.announcer.emit(scene)

    def finish(self) -> None:
        """Save the clock, and show the state one last time."""
        self.ledger.save_clock()
        self.timers.save()
        self._shown = ()
        self.refresh()

    def _run_clock(self, now: float) -> None:
        ledger, announcer = self.ledger, self.announcer
        while not self.paused and ledger.game.keeps_time(ledger.state):
            until_s = ledger.clock_s + now - announcer.now
            alarm = ledger.game.next_alarm(ledger.state, ledger.clock_s)
            if alarm is None or alarm.at_s > until_s or self._failed_alarm == (ledger.here.entry.seq, alarm):
                ledger.clock_s = until_s
                break
            at_s = max(alarm.at_s, ledger.clock_s)
            announcer.now, ledger.clock_s = min(now, announcer.now + at_s - ledger.clock_s), at_s
            self._failed_alarm = ledger.here.entry.seq, alarm  # if it raises, time must still pass
            self._play(replace(alarm.command, source=Source.CLOCK))
            self._failed_alarm = None
        announcer.now = now
        if ledger.clock_s - ledger.here.sitting.clock_s >= SAVE_CLOCK_S:
            ledger.save_clock()

    # The steps of one command

    def _outlasted_by_question(self, command: Command) -> bool:
        asked = self.announcer.question
        return asked is not None and asked.lasting and command.call in self.grammar().shout_phrases

    def _listen(self, speech: Addressed | Speech | Command) -> None:
        if isinstance(speech, Addressed):
            self.announcer.emit(Tone.CHIME)
        elif isinstance(speech, Speech) and speech.text.strip():
            self._converse(Message(speech.text, speech.by, addressed=speech.named, speech=speech))
        elif isinstance(speech, Speech):
            if speech.named and speech.sure:
                self._hear(Command("unclear", source=Source.SPEECH))
        elif speech.call in self.grammar().forms.keys() - self.grammar().shout_phrases.keys():
            self._converse(Message(f"{NAME}, {speech.text}", phrase=speech))
        else:
            self._hear(speech)

    def _read(self, line: Utterance, *, addressed: bool) -> None:
        line = line.voiced(self.ledger.house.names)
        private = isinstance(privacy.read(self, line.uncut), Command)
        text = line.uncut if private else line.without_comment(self.grammar())
        message = Message(text, line.by, addressed=addressed or self._buttons.addressed)
        response = self._converse(message)
        if response.private and line.place:
            self.announcer.emit(Notice(f"{line.place} is not stored. It may hold private text, so it is not shown."))
        elif not response.understood:
            self.announcer.emit(Notice(line.not_understood()))

    def _converse(self, message: Message) -> Response:
        response = self.understand(message)
        self._respond(response, Source.SPEECH if message.spoken else Source.TYPED)
        return response

    def _respond(self, response: Response, source: Source) -> None:
        if trouble := self.conversation.interpreter.news():
            self.announcer.emit(Notice(trouble))
        for command in response.commands:
            before = self.announcer.sentences
            self._hear(replace(command, source=source))
            if self.announcer.sentences == before and not response.exact:
                self.announcer.say(sentence(self.quote(command)))  # a tone would not show what was meant
        for heard in response.heard:
            self.announcer.emit(heard)
        if response.cues or response.question:
            self._buttons.spoken_to()
            if response.understood and not response.heard:
                self.announcer.drop_question()
            self.announcer.play([*response.cues, *filter(None, [response.question])])
        if response.question:
            self.conversation.await_answer(response)

    def _hear(self, command: Command) -> None:
        game, grammar = self.ledger.game, self.grammar()
        command = common.resolve(self, command)
        who = command.args.get("who")
        if command.call in grammar.shout_phrases:
            if not self.expectations().of(command.call, who):
                return
        elif command.call in grammar.game_phrases or command.call in grammar.common_phrases:
            self._buttons.spoken_to()
        elif command.call != "unclear":
            return  # it was recognised just as the table left its game
        if command.call != "unclear":
            self.announcer.emit(Heard(command.call, who, command.by, game.quote(command)))
        self.obey(command)

    def _carry_out(self, command: Command) -> None:
        with reporting_shout_updates(self, command):
            if command.call in common.HANDLERS and command.call not in self.grammar().game_phrases:
                self._perform(lambda roller: common.HANDLERS[command.call](self, command, roller), command)
            else:
                self._play(command)

    def _game_button(self, gesture: Gesture) -> Command | None:
        return self.ledger.game.button(self.ledger.state, gesture, self.moment)

    def _play(self, command: Command) -> None:
        self._perform(lambda roller: self._apply(command, roller), command)

    def _apply(self, command: Command, roller: Roller) -> list[Cue | Rolled]:
        ledger, game = self.ledger, self.ledger.game
        was_running = game.clock_runs(ledger.state)
        step: Step[Any] = game.apply(ledger.state, command, Turn(self.moment, roller, ledger))
        roller.check_all_used()
        known = self.invented_shouts(ledger.state)
        invented = [each for each in self.invented_shouts(step.state) if each not in known and not step.fresh]
        if taken := next((name for name in ledger.house.names.values() if words(name) in map(words, invented)), None):
            return [Say(f"{taken} is a player's name, so it cannot be a shout too. Choose another word.")]
        faces = tuple(roller.faces)
        if step.fresh:
            ledger.begin(ledger.name, step.state, command, faces, game.label(command, step))
        elif step.state != ledger.state and not step.minor and command.source is not Source.CLOCK:
            ledger.commit(step.state, command, faces, game.label(command, step))
        elif step.state != ledger.state or faces:
            ledger.commit(step.state, command, faces)
        if step.fresh or (game.clock_runs(step.state) and not was_running):
            self.set_paused(False)
        told = [roller.describe(each) if isinstance(each, Rolled) else each for each in step.happenings]
        return [
            *(each for each in told if isinstance(each, Rolled)),
            *(cue for each in told for cue in game.tell(each)),
            *audibility.warnings(self, invented),
        ]

    def _perform(self, act: Callable[[Roller], Iterable[Cue | Rolled]], command: Command) -> None:
        """Run a command to its end, and so into the journal, before anything is shown of it."""
        before = self.ledger.state
        try:
            results = list(act(Roller(command.args.get("faces", ()), self._faces)))
        except WrongFaces as refusal:
            results = [Say(str(refusal))]
        for result in results:
            if isinstance(result, Rolled):
                self.last_roll = LastRoll(command, again=command.call in ROLLS or self.ledger.state == before)
                self.announcer.emit(result)
        self.refresh()
        self.announcer.play(result for result in results if not isinstance(result, Rolled))
