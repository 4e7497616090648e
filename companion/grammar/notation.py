"""Dice as players type and say them, such as `2d20kh1+3>=15`, read into the commands of the common grammar."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from companion.inputs import Command
from companion.words import number, signed

MOST_CHARACTERS = 300

_POOL = r"(\d*)d(\d+|%)(?: ?(k[hl]?|d[hl]) ?(\d*))?"
_TERM = re.compile(rf"([+-]?) ?(?:{_POOL}|(\d+))")
_ROLL = re.compile(rf"(?<![\w+-]){_POOL}(?: ?[+-] ?(?:{_POOL}|\d+))*(?: ?(?P<test>[<>]=?) ?(?P<target>\d+))?(?!\w)")
_SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<=", ",": " "})
_DICE = r"(?:dice|die)"
_SPOKEN = [
    (re.compile(pattern), notation)
    for pattern, notation in (
        (r"\b(?:a )?(?:pair|couple) of\b", "2"),
        (rf"\bpercentiles?(?: {_DICE})?", "d100"),
        (rf"\b(\d+)[ -]?sided(?: {_DICE})?", r"d\1"),
        (r"(?<![a-z'’])(?:d|dee)[ -]?(\d+)(?:'?s\b)?", r"d\1"),
        (rf"(d\d+) {_DICE}\b", r"\1"),
        (rf"\b(\d+) (?:more )?{_DICE}\b", r"\1d6"),
        (r"\b(?:a|an|the)(?: single)? die\b", "d6"),
        (r"(?<![\w+-])(\d+) (?:more )?(d\d)", r"\1\2"),
        (r"\b(?:an? )?(d\d+) (?:with|at) advantage", r"2\1kh1"),
        (r"\b(?:an? )?(d\d+) (?:with|at) disadvantage", r"2\1kl1"),
        (r"(?: and)? (?:keep|keeping|take|taking)(?: the)? (?:highest|higher|best|top)(?: (\d+))?", r"kh\1"),
        (r"(?: and)? (?:keep|keeping|take|taking)(?: the)? (?:lowest|lower|worst)(?: (\d+))?", r"kl\1"),
        (r"(?: and)? (?:drop|dropping)(?: the)? lowest(?: (\d+))?", r"dl\1"),
        (r"(?: and)? (?:drop|dropping)(?: the)? highest(?: (\d+))?", r"dh\1"),
        (r"(?: and| with| at| then)*(?: an?)? (?:plus|add|adding|\+)(?: an?)? ?(?=d?\d)", "+"),
        (r"(?: and| with| at| then)*(?: an?)? (?:minus|subtract|less|take away|take off)(?: an?)? (?=d?\d)", "-"),
        (r"(?<=\d) and(?: an?)? (?=\d*d\d)", "+"),
        (
            r" (?:(?:against|versus|vs|with|needing)(?: an?)? )?(?:target|difficulty|dc)(?: number)?(?: of)? (?=\d)",
            ">=",
        ),
        (r" (?:against|versus|vs|needing)(?: an?)? (?=\d)", ">="),
        (r"(>=\d+)((?: ?[+-] ?\d+)+)", r"\2\1"),
    )
]


class Pool(NamedTuple):
    """Dice that are alike. A roll may add up several."""

    size: int
    sides: int
    keep: str | None = None
    """Only the `highest` or the `lowest` count."""
    kept: int = 1
    sign: int = 1


def read_roll(text: str) -> Command | None:
    """The roll that is the whole of the text."""
    found = find_roll(text)
    return found[0] if found and found[1] in ("", "a", "an") else None


def find_roll(text: str) -> tuple[Command, str] | None:
    """The first roll in a sentence, and the rest of the sentence. Its limits are checked when it is rolled."""
    if len(text) > MOST_CHARACTERS:
        return None
    text = _in_figures(" ".join(text.lower().translate(_SIGNS).split()).rstrip(".!?"))
    for pattern, notation in _SPOKEN:
        text = pattern.sub(notation, text)
    if not (found := _ROLL.search(text)):
        return None
    terms = text[found.start() : found.start("test") if found["test"] else found.end()]
    rest = " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
    return _command(terms, found["test"], int(found["target"] or 0)), rest


def pools_in(args: Mapping[str, Any]) -> list[Pool]:
    """The dice of a `roll_dice`."""
    first = Pool(args.get("count", 1), args.get("sides", 6), args.get("keep"), args.get("kept", 1))
    return [first, *(Pool(*each) for each in args.get("more", ()))]


def _command(terms: str, test: str | None, target: int) -> Command:
    pools, modifier = [], 0
    for sign, size, sides, rule, amount, constant in _TERM.findall(terms):
        if constant:
            modifier += int(sign + constant)
        else:
            pools.append(_pool(int(size or 1), 100 if sides == "%" else int(sides), rule, int(amount or 1), sign))
    first, *more = pools
    args: dict[str, Any] = {"modifier": modifier} if modifier else {}
    if test:
        args |= {"at_most" if "<" in test else "target": target + {">": 1, "<": -1}.get(test, 0)}
    text = " ".join(["roll", *_words(pools, args)])
    if pools == [Pool(2, 6)] and "at_most" not in args:
        return Command("roll_2d6", args, text)
    if pools == [Pool(1, 6)] and not args:
        return Command("roll_die", args, text)
    args = {"count": first.size, "sides": first.sides} | args | ({"more": [*map(list, more)]} if more else {})
    if first.keep:
        args |= {"keep": first.keep, "kept": first.kept}
    return Command("roll_dice", args, text)


def _pool(size: int, sides: int, rule: str, amount: int, sign: str) -> Pool:
    keep = ("lowest" if rule in ("kl", "dh") else "highest") if rule else None
    return Pool(size, sides, keep, size - amount if rule.startswith("d") else amount, -1 if sign == "-" else 1)


def _words(pools: list[Pool], args: Mapping[str, Any]) -> Iterator[str]:
    for index, pool in enumerate(pools):
        yield from ["plus" if pool.sign > 0 else "minus"] * bool(index)
        yield f"{number(pool.size)} d {number(pool.sides)}"
        if pool.keep:
            yield f"keep {pool.keep} {number(pool.kept)}"
    if "modifier" in args:
        yield signed(args["modifier"])
    yield from (f"{slot.replace('_', ' ')} {number(args[slot])}" for slot in ("target", "at_most") if slot in args)


def _in_figures(text: str) -> str:
    values, pattern = _number_words()
    # In "two hundred-sided dice" and "three twenty sided dice", the count stands apart from the sides.
    text = re.sub(r"\b(?:a |one )?hundred(?=[ -]sided)|(?<=\bd )(?:a )?hundred\b", "100", text)
    return pattern.sub(lambda said: str(values[said[0].replace("-", " ")]), text)


@cache
def _number_words() -> tuple[dict[str, int], re.Pattern[str]]:
    values = {number(value): value for value in range(101)}
    longest_first = (said.replace(" ", "[ -]") for said in sorted(values, key=len, reverse=True))
    return values, re.compile(rf"\b(?:{'|'.join(longest_first)})\b")
