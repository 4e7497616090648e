"""The one path from words to a command. Speech, the keyboard, scripts and the page all take it."""

import dataclasses
import re
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say, Tone
from companion.events import Heard
from companion.games.dice import ROLLS
from companion.games.game import Subjects
from companion.games.offer import ANYONE, Offer, Rank
from companion.grammar import FREE, NAME
from companion.grammar.figures import numbers_in
from companion.grammar.lengths import LENGTH_SLOTS, find_lengths, seconds_in
from companion.grammar.notation import Unreadable, read_roll
from companion.inputs import Command, Source
from companion.table import asking, dictation, own_words, permission, privacy, sentences, timing
from companion.table.response import Message, Response
from companion.table.tabletop import Tabletop
from companion.understanding.hedges import hedges, is_asking
from companion.understanding.interpreter import OFF, Interpreter, chosen
from companion.understanding.meanings import Dismissal, Meaning, NotUnderstood, Order, Query, Situation
from companion.understanding.quantities import LENGTH
from companion.understanding.replies import is_silencing, yes_or_no
from companion.understanding.sentence import is_addressed, tidy
from companion.words import words

REPLY = "reply"
"""Among a question's calls, it stands for any words at all."""
_MOST_REPLY_WORDS = 8
"""A longer line without the name is the story going on."""
_TRANSCRIBING_S = 4.0
_DICTATION_S = 15.0
"""Anything that is said for this long after "What shall I note?" is taken as the note."""
_ROLL = re.compile(rf"(?:{NAME}\W+)?(?:roll\b[\s:]*)?", re.IGNORECASE)


class Conversation:
    def __init__(self, table: Tabletop, offers: Callable[[str], Sequence[Offer]]) -> None:
        self.interpreter = Interpreter(chosen(table.setup.settings.meaning), table.setup.sounds)
        self._table, self._offers = table, offers
        self._lately: deque[str] = deque(maxlen=4)
        self._open = Response()

    def understand(self, message: Message) -> Response:
        """What some words come to. Nothing is done or said."""
        named = words(message.text)[:1] == [NAME]
        addressed = named or message.addressed or is_addressed(message.text)
        try:
            response = self._understand(message, named=named, addressed=addressed)
        except Unreadable as part:
            response = Response(cues=[Say(str(part))], understood=False) if addressed else Response()
        return Response() if message.overheard and not (response.commands or response.heard) else response

    def note(self, command: Command) -> None:
        """Remember whom it names, for a later "she"."""
        self._lately.extendleft(command.args[slot] for slot in ("other", "who") if slot in command.args)

    def await_answer(self, response: Response) -> None:
        self._open = response

    @property
    def awaits_note(self) -> bool:
        """Whether Sensei has just asked what to note, so that whatever is said next is the note."""
        return self._begun is not None and self._begun.lacking == ("note",)

    @property
    def _begun(self) -> Order | None:
        """The order that the open question asks a value for."""
        return self._open.incomplete if self.asked(self._table.announcer.question) else None

    def asked(self, question: Ask | None) -> bool:
        """Whether the question is this conversation's own, and not the game's."""
        return question is not None and self._open.question is question

    def _understand(self, message: Message, *, named: bool, addressed: bool) -> Response:
        if guarded := privacy.read(self._table, message.text, spoken=message.spoken):
            return self._privately(guarded, message) if addressed else Response()
        if note := self._as_note(message) if addressed else None:
            return self._exactly([note], message)
        if orders := own_words.read(self._table, message) if addressed else []:
            return self._respond(orders, message)
        if (begun := self._begun) and (answered := own_words.completed(self._table, begun, message)):
            return self._respond([answered], message)
        # A transcript may be misheard, so in speech only the recognizer's own phrase is taken as exact.
        phrase = message.phrase if message.spoken else self._phrase(message.text, spoken=False)
        shouts = [] if message.spoken or (phrase and named) else self._table.grammar().read_shouts(message.text)
        if completed := self._as_value(message, phrase, addressed):
            return self._respond(_reconciled([completed], message), message)
        if phrase and (phrase.call in self._table.announcer.answers or (addressed and not shouts)):
            return self._exactly([phrase], message)
        if given := shouts or self._as_yes_or_no(message, addressed):
            return self._exactly(given, message)
        return self._respond(_reconciled(self._in_own_words(message), message), message) if addressed else Response()

    def _privately(self, guarded: Command | list[Cue], message: Message) -> Response:
        """A refusal counts as understood, so that nothing quotes the line."""
        if not isinstance(guarded, Command):
            # A line that is clearly all hidden placing, such as a list of figures, is as private as one of them.
            response, forms = self._respond(self._in_own_words(message), message), self._table.grammar().forms
            hidden = all(
                forms[each.call].phrase.typed and not forms[each.call].takes_text for each in response.commands
            )
            whole = response.commands and not (response.cues or response.question)
            return response if whole and hidden else Response(cues=guarded, private=True)
        if message.spoken:
            return self._respond([Order(guarded.call, guarded.args, guarded, sure=not message.overheard)], message)
        return Response([replace(guarded, by=message.by)], exact=True)

    def _as_note(self, message: Message) -> Command | None:
        """Nothing in a note is obeyed. But "note that ..." is left to a game that has its own orders which begin so."""
        note, verb = dictation.read_note(message.text) or (None, "")
        if not verb:
            return note
        if message.overheard or self._table.grammar().read_loosely(message.text):
            return None
        calls = own_words.calls_with(self._table, verb)
        meant = self._in_own_words(message)[0] if calls else None
        return None if isinstance(meant, Order) and meant.call in calls and meant.command and meant.sure else note

    def _phrase(self, text: str, *, spoken: bool) -> Command | None:
        """The command of an exact phrase. The grammar sees only words, so dice and lengths go by their own readers."""
        grammar = self._table.grammar()
        command = grammar.read_command(text)[0]
        if command is None or command.call in ROLLS:
            roll = read_roll(_ROLL.sub("", text, 1))
            return command if roll is None or (command and roll.is_like(command)) else roll
        misread = (length := seconds_in(command.args)) and length not in (round(each[0]) for each in find_lengths(text))
        remark = hedges(words(command.args.get("name", ""))) or dictation.is_remark(command)  # "what if" is no name
        if command.call == "note":  # `_as_note` has decided that it is none
            return None
        return None if misread or remark or (spoken and grammar.forms[command.call].phrase.typed) else command

    def _as_value(self, message: Message, phrase: Command | None, addressed: bool) -> Order | None:
        """The order that these words complete, if they give the value that the open question asks for."""
        question, begun = self._table.announcer.question, self._open.incomplete
        too_long = not addressed and len(tidy(message.text).words) > _MOST_REPLY_WORDS
        if question is None or too_long or self.interpreter.choice == OFF:
            return None
        if begun and self.asked(question):
            takes_any_words = FREE in self._table.grammar().forms[begun.call].slots.get(begun.lacking[0], ())
            awaited = [] if takes_any_words and (phrase or yes_or_no(message.text, loosely=True)) else [begun]
        else:  # the game's own questions stay open while the story goes on, so an answer needs the name
            due = (each for each in self._offers(ANYONE) if each.call in question.calls and each.rank is Rank.DUE)
            awaited = [Order(e.call, e.args, None, (e.slots[0].name,)) for e in due if len(e.slots) == 1]
            awaited = awaited if addressed and not phrase else []
        if not awaited:
            return None
        return self.interpreter.parser(self._table.ledger.name).complete(
            awaited, message.text, self._situation(message)
        )

    def _as_yes_or_no(self, message: Message, addressed: bool) -> list[Command]:
        question = self._table.announcer.question
        call = question and yes_or_no(message.text, loosely=addressed or self.asked(question))
        if question and call and (question.yes or call in question.calls or (self.asked(question) and call == "no")):
            return [Command(call, text=call)]
        return []

    def _in_own_words(self, message: Message) -> list[Meaning]:
        sentence = tidy(message.text)
        bare = sentence.quote(0, len(sentence.words)) if sentence.words else ""
        shouts = self._table.grammar().read_shouts(bare)
        command = self._phrase(bare, spoken=message.spoken) or (shouts[0] if len(shouts) == 1 else None)
        if command and not sentence.trails_off:  # a phrase with only courtesies around it needs no model
            return [Order(command.call, command.args, command, sure=message.spoken or not sentence.queried)]
        if self._table.timers.just_rung and is_silencing(message.text):
            return [Dismissal()]
        if self.interpreter.choice == OFF:
            return [NotUnderstood()]
        parser = self.interpreter.parser(self._table.ledger.name)
        others = message.speech.others if message.speech else ()
        meanings = parser.parse(message.text, self._situation(message), others, overheard=message.overheard)
        return own_words.reviewed(self._table, message, meanings)

    def _situation(self, message: Message) -> Situation:
        table = self._table

        def figure(slot: str, values: Subjects) -> Any:
            read = table.ledger.game.figures.get(slot)
            return read and read(table.view(), values)

        def refuses(command: Command) -> bool:
            return timing.lacks_timer(table, command) or permission.refusal(table, command) is not None

        offers, lately, side_timer = self._offers(message.seat), tuple(self._lately), bool(table.timers.at_hand)
        return Situation(table.grammar(), offers, message.by, lately, message.spoken, side_timer, figure, refuses)

    def _exactly(self, commands: list[Command], message: Message) -> Response:
        first, sentence = commands[0], tidy(message.text)
        timers, of_the_game = self._table.timers, first.call in self._table.grammar().game_phrases
        # As a timer rings, "five more minutes" may be meant for it.
        of_a_timer = ("timer" in sentence.words and timers.at_hand) or (timers.just_rung and seconds_in(first.args))
        if of_the_game and of_a_timer and not sentence.names_game_clock:
            return self._respond([Order(first.call, first.args, first, sure=False)], message)
        if message.spoken and (permission.warning_in_words(self._table, first) or self._is_costly(first)):
            return self._respond([Order(first.call, first.args, first)], message)
        return Response([replace(each, by=each.by or message.by) for each in commands], exact=True)

    def _respond(self, meanings: list[Meaning], message: Message) -> Response:
        response, table = Response(), self._table
        for meaning in meanings:
            match meaning:
                case Order(command=Command() as command):
                    self._decide(
                        replace(command, by=command.by or message.by), meaning, response, spoken=message.spoken
                    )
                case Order():
                    within_s = _DICTATION_S if meaning.lacking == ("note",) else None
                    response.question = Ask(self._question_for(meaning, message.seat), (REPLY,), within_s=within_s)
                    response.incomplete = meaning
                case Query(topic, subjects, ruling):
                    offers, title = self._offers(message.seat), topic.replace("_", " ")
                    call, answer = ("rules", ruling) if ruling else asking.answer(table, offers, topic, subjects)
                    about = f"the rules on {title}" if ruling else f"a question about {title}"
                    response.heard.append(Heard(call, None if ruling else subjects.get("who"), message.by, about))
                    response.cues.append(Say(answer))
                case Dismissal(denial):
                    response.cues.append(Say("I have changed nothing.") if denial else Tone.DONE)
                case NotUnderstood():
                    response.cues.append(Say(self._apology(meaning)))
                    response.understood = False
            if response.question:
                break
        return response

    def _decide(self, command: Command, order: Order, response: Response, *, spoken: bool) -> None:
        """Add the command to the response, or else the question that must come first."""
        table = self._table
        command = timing.resolve(table, command)
        phrase, is_shout = table.grammar().forms[command.call].phrase, command.call in table.grammar().shout_phrases
        private = phrase.typed or table.quote(command) != command.text  # to ask would be to say it aloud
        unexpected = is_shout and not table.expectations().of(command.call, command.args.get("who"))
        warning = permission.warning_in_words(table, command)
        is_harmless = phrase.kind == "question" or timing.is_about_ended_timer(table, command)
        if spoken and is_shout and self._just_counted(command):
            response.cues.append(Tone.DONE)
        elif unexpected and order.sure:
            response.cues.append(Say(f"{table.quote(command)} is no call just now."))
        elif is_harmless or (order.sure and not warning and not self._is_costly(command)):
            response.commands.append(command)
        elif unexpected or private or (order.unplaced and permission.refusal(table, command)):
            response.cues.append(Say(self._apology(NotUnderstood(None if unexpected else command.call))))
            response.understood = False
        else:
            command = timing.with_timer_named(table, command)
            yes = replace(command, args=command.args | {"confirmed": True}) if command.call == "shut_down" else command
            doubt = f'I could not place "{order.unplaced}". ' if order.unplaced else ""
            question = f"{warning} {sentences.confirmation(table, command)}".lstrip()
            response.question = Ask(doubt + question, (REPLY,), yes=yes)

    def _just_counted(self, shout: Command) -> bool:
        """In "Green gives a point", hearing may already have taken the last word for the shout."""
        ledger = self._table.ledger
        last = ledger.here.entry.command
        heard = last is not None and last.source is Source.SPEECH and last.shout is not None and last.is_like(shout)
        return heard and ledger.clock_s - ledger.here.entry.clock_s < _TRANSCRIBING_S

    def _is_costly(self, command: Command) -> bool:
        """Whether it is a grave order that would end a game that is under way, or cut its time by more than half."""
        if self._table.grammar().forms[command.call].phrase.kind != "grave":
            return False
        ledger, game = self._table.ledger, self._table.ledger.game
        record = game.record(ledger.state)
        under_way = record is not None and not record.finished
        if command.call in self._table.grammar().common_phrases:
            return under_way and command.call == "new_game"
        if (step := permission.rehearsed(self._table, command)) is None:
            return False
        after, old_s, new_s = game.record(step.state), game.deadline_s(ledger.state), game.deadline_s(step.state)
        cuts = old_s is not None and new_s is not None and (new_s < old_s / 2 or new_s <= ledger.clock_s)
        return cuts or (under_way and (step.fresh or (after is not None and after.finished)))

    def _question_for(self, order: Order, seat: str) -> str:
        offers = [each for each in (*self._offers(seat), *self._offers(ANYONE)) if each.call == order.call]
        name = order.lacking[0]
        asks = (slot.question for each in offers for slot in each.slots if slot.name == name)
        question = "For how long?" if name == LENGTH else next(asks, f"Which {name}?")
        return question if order.sure or not offers else f"{offers[-1].label.rstrip('!')}. {question}"

    def _apology(self, meaning: NotUnderstood) -> str:
        lead = f'I could not place "{meaning.unplaced}".' if meaning.unplaced else "I did not follow that."
        if form := self._table.grammar().forms.get(meaning.nearest or ""):
            return f"{lead} You could say: {form.phrase.examples[0].rstrip('!')}."
        return "I cannot help with that." if meaning.foreign else f"{lead} Ask me what I can do."


def _reconciled(meanings: list[Meaning], message: Message) -> list[Meaning]:
    """What a transcript means, beside the other recognizer's reading. Where the two differ, nothing is done unasked."""
    first, phrase = meanings[0], message.speech and message.speech.phrase
    doubted = [dataclasses.replace(each, sure=False) if isinstance(each, Order) else each for each in meanings]
    if not phrase:
        return doubted if message.speech and message.speech.doubtful else meanings
    if isinstance(first, Order) and first.command and (first.sure or _gist(first.command) == _gist(phrase)):
        if len(meanings) == 1 and _gist(first.command) == _gist(phrase):
            return [Order(phrase.call, phrase.args, phrase)]
        agreed = {*numbers_in(phrase.text)} <= {*numbers_in(message.text)} and first.command.call != phrase.call
        return meanings if agreed else doubted
    if isinstance(first, Dismissal) or (isinstance(first, Query) and is_asking(tidy(message.text).words)):
        return meanings
    # The table may talk on after a phrase, but a sentence that only begins like one is no order.
    opening = tidy(re.split(r"[.!?] ", message.text)[0])
    alone = len(opening.words) <= len(words(phrase.text)) + 2
    if not alone and hedges(opening.words):
        return meanings
    return [
        Order(
            phrase.call, phrase.args, phrase, sure=alone and {*numbers_in(opening.text)} <= {*numbers_in(phrase.text)}
        )
    ]


def _gist(command: Command) -> object:
    """What it asks for, however it was put: 90 seconds are a minute and a half, and a d20 is one d20."""
    values = {slot: value for slot, value in command.args.items() if not slot.startswith(("or_", *LENGTH_SLOTS))}
    return (
        command.call,
        seconds_in(command.args),
        {"count": 1, "sides": 6, "kept": 1} | values if command.call in ROLLS else values,
    )
