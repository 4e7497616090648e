"""The one reader of dice, as players type and say them: `2d20kh1+3>=15`, or "three dice plus two"."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from companion.errors import UserError
from companion.grammar.figures import Figures
from companion.inputs import Command
from companion.words import number, signed

_DIE = r"(?:dice|die)"
_COUNT = r"\d{1,9}|(?:a )?(?:pair|couple)(?: of)?|a single|another|an?|the(?! dice| d \d+ s\b)"
_KEEP = (
    r"(?P<rule>k[hl]?|d[hl]|(?:and )?(?:keep|tak|drop)\w* (?:the )?(?:high|low|best|top|worst)\w*)"
    r"(?: (?P<amount>\d{1,9}))?|(?:with|at) (?P<edge>(?:dis)?advantage)"
)
_POOL = (
    rf"(?:(?P<count>{_COUNT})(?: more)? {_DIE}|(?:(?P<size>{_COUNT})(?: more)? |(?!d \d+ s\b))"
    rf"(?:(?:d|dee) (?P<sides>\d{{1,9}}|%)(?: s)?|(?P<sided>\d{{1,9}}) sided|percentiles?)(?: {_DIE})?)"
    rf"(?: (?:{_KEEP}))?"
)
_MINUS = r"-|minus|subtract|less|take away|take off"
_SIGN = rf"(?:(?:and|with|at|then|a) )*(?:\+|plus|add|adding|{_MINUS})"
_CONSTANT = r"(?:a )?(?P<constant>\d{1,9})(?! (?:more )?(?:second|minute|hour))"
_AGAINST = r"(?:against|versus|vs|needing|to beat)(?: an?)?"
_TARGET = rf"(?:(?:{_AGAINST} |with (?:an? )?)?(?:target|difficulty|dc|tn)(?: number)?(?: of)?|{_AGAINST})"
_TERM = rf"(?P<test>[<>]=?|{_TARGET}) (?P<target>\d{{1,9}})|(?:(?P<sign>{_SIGN}) )?(?:{_POOL}|{_CONSTANT})"
_ROLL = re.sub(
    r"\?P<\w+>",
    "?:",
    rf"(?:\d{{1,9}} (?:\+|plus) )*{_POOL}(?: (?:{_SIGN}|and) {_POOL}| {_SIGN} {_CONSTANT})*"
    rf"(?: [<>]=? \d{{1,9}}| {_TARGET} \d{{1,9}}(?: {_SIGN} {_CONSTANT})*)?",
)
_UNREAD = re.compile(r"[-+*×/÷^%=<>]|[^\W\d]\d|[(.,]\d")


class Unreadable(UserError):
    """A roll has notation that is not supported. The message names that part."""


class Pool(NamedTuple):
    """Dice that are alike. A roll may add up several."""

    size: int
    sides: int
    keep: str | None = None
    """Only the `highest` or the `lowest` count."""
    kept: int = 1
    sign: int = 1


def find_roll(text: str) -> tuple[Command, int, int] | None:
    """The first roll in a sentence, and where it starts and ends. Its limits are checked when it is rolled."""
    return next(((roll_command(_args(found[0])), start, end) for found, start, end in Figures(text).find(_ROLL)), None)


def read_roll(text: str) -> Command | None:
    """The roll that is the whole of the text. Raises `Unreadable` if the dice go with other notation."""
    if not (found := find_roll(text)):
        return None
    command, start, end = found
    before, after = text[:start].split(), text[end:].rstrip(".!? ").split()
    for rest, nearest in ((after, after[:1]), (before, before[-1:])):
        if _UNREAD.search(Figures(" ".join(nearest)).line.replace(" ", "")) and not "".join(nearest).isalpha():
            part = " ".join(each for each in rest if not each.isalpha())
            raise Unreadable(f'I cannot read "{part[:20]}" in that roll. I can add and subtract dice and numbers.')
    return None if Figures(" ".join(before + after)).line else command


def pools_in(args: Mapping[str, Any]) -> list[Pool]:
    """The dice of a `roll_dice`."""
    first = Pool(args.get("count", 1), args.get("sides", 6), args.get("keep"), args.get("kept", 1))
    return [first, *(Pool(*each) for each in args.get("more", ()))]


def roll_command(given: Mapping[str, Any]) -> Command:
    """The common grammar's command for a roll with the slots of `roll_dice`."""
    pools = pools_in(given)
    terms = {slot: given[slot] for slot in ("modifier", "target", "at_most") if slot in given}
    text = " ".join(["roll", *_words(pools, terms)])
    if pools == [Pool(2, 6)] and "at_most" not in terms:
        return Command("roll_2d6", terms, text)
    if pools == [Pool(1, 6)] and not terms:
        return Command("roll_die", terms, text)
    return Command("roll_dice", {"count": pools[0].size, "sides": pools[0].sides, **given}, text)


def _args(roll: str) -> dict[str, Any]:
    pools, modifier = [], 0
    args: dict[str, Any] = {}
    for term in re.finditer(rf"(?<!\S)(?:{_TERM})(?!\S)", roll):
        sign = -1 if re.search(_MINUS, term["sign"] or "") else 1
        if test := term["test"]:
            args["at_most" if "<" in test else "target"] = int(term["target"]) + {">": 1, "<": -1}.get(test, 0)
        elif term["constant"]:
            modifier += sign * int(term["constant"])
        else:
            pools.append(_pool(term, sign))
    first, *more = pools
    args |= {"count": first.size, "sides": first.sides} | ({"modifier": modifier} if modifier else {})
    args |= {"keep": first.keep, "kept": first.kept} if first.keep else {}
    return args | ({"more": [*map(list, more)]} if more else {})


def _pool(term: re.Match[str], sign: int) -> Pool:
    count, written = term["count"] or term["size"] or "1", term["sides"] or term["sided"] or "%"
    size = int(count) if count.isdecimal() else 2 if re.search("pair|couple", count) else 1
    sides = 6 if term["count"] else 100 if written == "%" else int(written)
    if term["edge"]:
        return Pool(max(size, 2), sides, "highest" if term["edge"] == "advantage" else "lowest", 1, sign)
    if not term["rule"]:
        return Pool(size, sides, sign=sign)
    drops, amount = bool(re.search(r"\bd", term["rule"])), int(term["amount"] or 1)
    low = bool(re.search(r"[kd]l|low|worst", term["rule"]))
    return Pool(size, sides, "highest" if low == drops else "lowest", size - amount if drops else amount, sign)


def _words(pools: list[Pool], args: Mapping[str, Any]) -> Iterator[str]:
    for index, pool in enumerate(pools):
        yield from ["plus" if pool.sign > 0 else "minus"] * bool(index)
        yield f"{number(pool.size)} d {number(pool.sides)}"
        if pool.keep:
            yield f"keep {pool.keep} {number(pool.kept)}"
    if "modifier" in args:
        yield signed(args["modifier"])
    yield from (f"{slot.replace('_', ' ')} {number(args[slot])}" for slot in ("target", "at_most") if slot in args)
