"""Requests that hold the players' own text, such as a new name. The learned wordings can only guess where it begins.

So their grammars list many ways to put them, under `also`. What only the learned wordings find is asked about first.
"""

import dataclasses
import re

from msgspec.structs import replace

from companion.grammar import FREE, NAME, Grammar
from companion.inputs import COLOURS, Command
from companion.table import dictation, features
from companion.table.response import Message
from companion.table.tabletop import Tabletop
from companion.understanding.meanings import Meaning, NotUnderstood, Order
from companion.understanding.sentence import tidy
from companion.understanding.slots import literal_words
from companion.understanding.wordings import wordings_of
from companion.words import words

_BETWEEN_ORDERS = re.compile(r"(?:[,;.]|\band\b|\bthen\b)+", re.IGNORECASE)
_ABOUT = re.compile(r"\b(?:about|regarding|concerning) (.+)", re.IGNORECASE)
_IS = re.compile(r"['’]s(?= (?:now )?(?:called|named|known|going to)\b)|(?<=\bname)['’]s", re.IGNORECASE)
_NO_ANSWER = re.compile(r"(?:no\W+)?(?:nothing|never ?mind|forget it|cancel(?: that)?|wait)\W*", re.IGNORECASE)
_MOST_AT_ONCE = len(COLOURS)


def read(table: Tabletop, message: Message) -> list[Meaning]:
    """The order, or the few orders in a breath, that these words give by the grammar's `also` templates."""
    grammar, sentence = table.grammar(), tidy(message.text)
    if not sentence.words or sentence.trails_off:
        return []
    line = sentence.quote(0, len(sentence.words))
    whole = _command(grammar, message.text[sentence.tokens[0].start :], line)
    parts = [part for part in _BETWEEN_ORDERS.split(line) if part.strip()]
    commands = [whole] if whole or not 1 < len(parts) <= _MOST_AT_ONCE else [_command(grammar, each) for each in parts]
    doubted = sentence.queried or message.overheard or bool(message.speech and message.speech.doubtful)
    return [_order(table, each, message, sure=not doubted) for each in commands if each] if all(commands) else []


def completed(table: Tabletop, begun: Order, message: Message) -> Order | None:
    """The order, if these words give the colour, the name or the note that Sensei asked for."""
    grammar, text = table.grammar(), message.text.strip()
    if begun.call not in (*features.RULES, "record") or message.phrase or words(text)[:1] in ([], [NAME]):
        return None
    slot, value = begun.lacking[0], None
    if slot == "player":
        said = [word for word in tidy(text).words if word not in ("i", "am", "it", "is", "this")]
        colours = grammar.forms["name"].slots["player"].items()
        value = next((colour for colour, ways in colours if said in map(words, ways)), None)
    elif FREE in grammar.forms[begun.call].slots[slot]:
        value = (
            None if grammar.read_shouts(text) or _NO_ANSWER.fullmatch(text) or grammar.read_command(text)[0] else text
        )
    command = value and grammar.forms[begun.call].command(begun.values | {slot: value})
    return Order(command.call, command.args, command) if command and not dictation.is_remark(command) else None


def reviewed(table: Tabletop, message: Message, meanings: list[Meaning]) -> list[Meaning]:
    """What the learned wordings found, with no guess at a name or a note left to act unasked."""
    grammar = table.grammar()
    introduction = dictation.read_introduction(message.text) if isinstance(meanings[0], NotUnderstood) else None
    if introduction and not dictation.is_remark(introduction) and (message.by or "player" in introduction.args):
        return [_order(table, introduction, message, sure=False)]

    def review(meaning: Meaning) -> Meaning:
        if isinstance(meaning, Order) and meaning.call == "find_notes" and (about := _ABOUT.search(message.text)):
            return _order(table, Command(meaning.call, {"about": about[1]}, message.text), message, sure=True)
        if not isinstance(meaning, Order) or meaning.call not in features.RULES:
            return meaning
        if dictation.is_remark(Command(meaning.call, meaning.values)):
            return NotUnderstood(meaning.call)
        return dataclasses.replace(meaning, sure=False) if grammar.forms[meaning.call].takes_text else meaning

    return [*map(review, meanings)]


def calls_with(table: Tabletop, verb: str) -> list[str]:
    """The game's own calls that have this word in their wordings."""
    headings = wordings_of(table.ledger.name).calls.items()
    calls = (heading.split()[0] for heading, templates in headings if verb in literal_words(templates))
    return [call for call in calls if call in table.grammar().game_phrases]


def _command(grammar: Grammar, text: str, bare: str = "") -> Command | None:
    """`bare` is the text without its courtesies. A note keeps its last words, even if they look like one."""
    loose = grammar.read_loosely(_IS.sub(" is", bare or text))
    if loose and "nickname" in loose.args and re.search(rf"(?<!name)['’]s {re.escape(loose.args['nickname'])}", text):
        return None  # "call Red's bluff"
    if loose and "note" in loose.args:
        loose = grammar.read_loosely(text)
    exact = grammar.read_command(bare or text)[0]
    if exact and not grammar.forms[exact.call].phrase.also:
        return None
    command = loose or exact
    if command is None or ("note" in command.args and command.call == "note"):  # dictation reads those
        return None
    return None if dictation.is_remark(command) else command


def _order(table: Tabletop, command: Command, message: Message, *, sure: bool) -> Order:
    """A player who is not named is the speaker. Any other slot that the words left out is asked for."""
    form, args = table.grammar().forms[command.call], dict(command.args)
    given = args.keys() & form.slots.keys()
    lacking = min((shape - given for shape in form.shapes if given <= shape), key=len, default=frozenset())
    if "player" in lacking and message.by in COLOURS:
        args["player"], lacking = message.by, lacking - {"player"}
    if lacking:
        return Order(command.call, args, None, tuple(slot for slot in form.slots if slot in lacking))
    # With no capital letter, what would replace a name may be a remark on it: "Kestrel's name is catchy".
    renames = args.get("nickname", "").islower() and args["player"] in table.ledger.house.names
    return Order(command.call, args, replace(command, args=args), sure=sure and not renames)
