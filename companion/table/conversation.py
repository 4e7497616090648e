"""The table's side of a request in a player's own words: it acts, asks, answers, or says that it is lost."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say, Tone
from companion.events import Heard
from companion.games.game import Subjects
from companion.games.offer import ANYONE, Offer, Rank
from companion.inputs import Command
from companion.table import asking, permission
from companion.table.response import Response
from companion.table.tabletop import Tabletop
from companion.understanding.interpreter import OFF, Interpreter, chosen
from companion.understanding.meanings import Dropped, Filling, Gap, Lost, Meaning, Order, Query, Ruling, Situation
from companion.understanding.quantities import LENGTH
from companion.understanding.replies import yes_or_no
from companion.understanding.tidying import tidy
from companion.words import sentence

REPLY = "reply"
"""Among a question's calls, it stands for any words at all."""
LOST = "I did not follow that."
_MOST_REPLY_WORDS = 6
"""A longer line without the name is the story going on."""


class Conversation:
    def __init__(self, table: Tabletop, offers: Callable[[str], Sequence[Offer]]) -> None:
        self.interpreter = Interpreter(chosen(table.setup.settings.meaning), table.setup.sounds)
        self._table, self._offers = table, offers
        self._lately: deque[str] = deque(maxlen=4)
        self._open: tuple[Ask, Gap | None] | None = None

    def note(self, command: Command) -> None:
        """Remember whom it names, for a later "she"."""
        self._lately.extendleft(command.args[slot] for slot in ("other", "who") if slot in command.args)

    def begin(self, response: Response) -> None:
        """Wait for the answer, if it ends with a question."""
        if isinstance(response.cues[-1], Ask):
            self._open = response.cues[-1], response.gap

    def asked(self, question: Ask) -> bool:
        return self._open is not None and self._open[0] is question

    def answer(self, text: str, by: str | None, *, named: bool, spoken: bool = False) -> Response | None:
        """What the words come to as an answer to the open question, if they are one."""
        question = self._table.announcer.question
        if question is None:
            return None
        own = self.asked(question)
        call = yes_or_no(text, loosely=named or own)
        if call and (question.yes or call in question.calls or (own and call == "no")):
            return Response([Command(call, text=call, by=by)])
        # Talk is likelier than an answer to the game's own questions, which stay open while the story goes on.
        gaps = [self._open[1]] if own and self._open and self._open[1] else self._awaited(question) if named else []
        if not gaps or len(tidy(text).tokens) > _MOST_REPLY_WORDS or self.interpreter.choice == OFF:
            return None
        situation = self._situation(ANYONE, by, spoken)
        completed = self.interpreter.reader(self._table.ledger.name).complete(gaps, text, situation)
        return self._respond([completed], ANYONE, by) if completed else None

    def read(
        self, text: str, seat: str = ANYONE, by: str | None = None, *, spoken: bool = False, overheard: bool = False
    ) -> Response:
        """`overheard` words may be story, so only a very clear request counts, and nothing else gets a reply."""
        situation = self._situation(seat, by, spoken)
        words, grammar = tidy(text), situation.grammar
        bare = words.quote(0, len(words.tokens)) if words.tokens else ""
        exact = grammar.read_command(bare)[0]
        phrase = grammar.forms[exact.call].phrase if exact else None
        if exact and phrase and (phrase.kind == "question" or not words.queried) and not (spoken and phrase.typed):
            meanings: list[Meaning] = [Order(exact, sure=True)]
        elif not words.queried and len(shouts := grammar.read_shouts(bare)) == 1:
            meanings = [Order(shouts[0], sure=True)]
        elif self.interpreter.choice == OFF:
            meanings = [Lost()]
        else:
            meanings = self.interpreter.reader(self._table.ledger.name).read(text, situation, overheard=overheard)
        response = self._respond(meanings, seat, by)
        return Response() if overheard and not (response.commands or response.heard) else response

    def _awaited(self, question: Ask) -> list[Gap]:
        """The offers that would answer one of the game's questions, or a lesson's, given a value."""
        due = (each for each in self._offers(ANYONE) if each.call in question.calls and each.rank is Rank.DUE)
        return [
            Gap(Filling(each.call, each.args, lacking=tuple(slot.name for slot in each.slots)), sure=True)
            for each in due
            if len(each.slots) == 1
        ]

    def _situation(self, seat: str, by: str | None, spoken: bool) -> Situation:
        table = self._table

        def standing(slot: str, values: Subjects) -> Any:
            figure = table.ledger.game.figures.get(slot)
            return figure and figure(table.view(), values)

        def refuses(command: Command) -> bool:
            return permission.refusal(table, command) is not None

        return Situation(table.grammar(), self._offers(seat), by, tuple(self._lately), spoken, standing, refuses)

    def _respond(self, meanings: list[Meaning], seat: str, by: str | None) -> Response:
        response = Response()
        for meaning in meanings:
            match meaning:
                case Order(command, sure):
                    command = replace(command, by=command.by or by)
                    if cue := self._hesitation(command, sure):
                        response.cues.append(cue)
                        break
                    response.commands.append(command)
                case Gap():
                    response.cues.append(Ask(self._question_for(meaning, seat), (REPLY,)))
                    response.gap = meaning
                case Query(topic, subjects):
                    call, answer = asking.answer(self._table, self._offers(seat), topic, subjects)
                    response.heard.append(Heard(call, subjects.get("who"), by, f"a question about {_title(topic)}"))
                    response.cues.append(Say(answer))
                case Ruling(topic, answer):
                    response.heard.append(Heard("rules", None, by, f"the rules on {_title(topic)}"))
                    response.cues.append(Say(answer))
                case Dropped():
                    response.cues.append(Tone.DONE if meaning.quietly else Say("Very well."))
                case Lost(nearest):
                    response.cues.append(Say(self._lost(nearest)))
                    response.lost = True
        return response

    def _hesitation(self, command: Command, sure: bool) -> Cue | None:
        table = self._table
        phrase, quote = table.grammar().forms[command.call].phrase, table.ledger.game.quote(command)
        expected = table.expectations().of(command.call, command.args.get("who"))
        if command.call in table.grammar().shout_phrases and not expected:
            return Say(f"{quote} is no call just now." if sure else LOST)
        if command.call == "shut_down" or (sure and not (phrase.kind == "grave" and self._is_costly(command))):
            return None  # shutting down asks for itself
        if phrase.typed:
            return Say(self._lost(command.call))  # to ask would be to say it aloud
        return Ask(sentence(quote, "?"), (REPLY,), yes=command)

    def _is_costly(self, command: Command) -> bool:
        """Whether it would end a game that is under way, or cut a running clock."""
        ledger, game = self._table.ledger, self._table.ledger.game
        record = game.record(ledger.state)
        under_way = record is not None and not record.finished
        if command.call in self._table.grammar().common_phrases:
            return under_way and command.call == "new_game"
        if (step := permission.rehearsed(self._table, command)) is None:
            return False
        after, deadlines = game.record(step.state), (game.deadline_s(ledger.state), game.deadline_s(step.state))
        cuts = deadlines[0] is not None and deadlines[1] is not None and deadlines[1] < deadlines[0]
        return cuts or (under_way and (step.fresh or (after is not None and after.finished)))

    def _question_for(self, gap: Gap, seat: str) -> str:
        offers = [each for each in (*self._offers(seat), *self._offers(ANYONE)) if each.call == gap.begun.call]
        name = gap.begun.lacking[0]
        asks = (slot.question for each in offers for slot in each.slots if slot.name == name)
        question = "For how long?" if name == LENGTH else next(asks, f"Which {name}?")
        return question if gap.sure or not offers else f"{offers[-1].label.rstrip('!')}. {question}"

    def _lost(self, nearest: str | None) -> str:
        form = self._table.grammar().forms.get(nearest or "")
        return (
            f"{LOST} You could say: {form.phrase.examples[0].rstrip('!')}." if form else f"{LOST} Ask me what I can do."
        )


def _title(topic: str) -> str:
    return topic.replace("_", " ")
