"""What keeps a sentence from being an order: a denial, a question, a supposition, a memory or a description.

Likeness of meaning cannot be trusted with these, since "don't roll" lies right beside "roll". So a hedge rules an order
out unless that order's own wordings have the same one, as "don't count that Point" does for cancelling.

The patterns read a request's words with "#" for each value, "#length" for a length of time, and "," for each break.
"""

import re
from collections.abc import Sequence

from companion.understanding.wordings import stem

_SLIGHT = r"(?:(?:to|be|been|even|really|actually|ever|any|you|going|just|quite|that|this|it|want|need) )*"
_NOT = r"not|never(?! mind)|nobody|no one|no need|no longer|no more"
_DENIALS = (
    rf"\b(?P<wish>(?:do|will|us|must) )?(?:{_NOT})\b ?{_SLIGHT}(?P<denied>(?:an? |the )?\S*(?: ,)?)",
    r"\b(?:hold off|just kidding|only joking|leave .*(?:alone|be|running)$|(?:never mind|forget it|wait|no)$)",
    r"^(?:no|stop) \w+ing\b|^nothing \S|\b(?:neither|barely|hardly|far from|except)\b",
)
_QUESTIONS = (
    r"(?:^|(?<=, ))(?:who|whose|what|which|when|where|why|how(?! about))\b ?\S*",
    r"(?:^|(?<=, ))(?:is|are|am|does|did|has|should|must|will)\b ?\S*",
    r"(?:^|(?<=, ))(?:(?:do|have) (?:i|we|you|they)|(?:can|could|may)(?! (?:we|you|\S+ (?:get|have))\b))\b",
)
_SUPPOSITIONS = (
    r"(?<!we )\bshould \S+|\b(?:should|could|must) have\b|\b(?:could|may) be\b",
    r"(?<!see )(?<!check )(?<!out )\b(?:if|whether)\b",
    r"\b(?:unless|maybe|might|perhaps|probably|would(?! like)|wish|hope|almost|nearly|suppose|imagine|allowed)\b",
    r"\b(?:pretend|threaten|refuse)\w*|\b(?:thinks|thinking|reckons|bet|prefer)\b|^say \S+ (?:is|has)\b",
)
_OTHER_TIMES = (
    r"\b(?:was|were|had|later|once(?! more| again)|used to|tomorrow|yesterday|earlier|always|usually|ago)\b",
    r"\b(?:last|next) (?:time|week|weekend|month|year|night|session)\b|\b(?:last game|first session)\b",
    r"\b(?:soon|eventually|one day|some day|at some point|after this|keeps \w+ing)\b|\bin #length",
    r"\b(?:thanks|thank you|sorry) for (?:\w+ing|the)\b|^you (?:just )?\w+[^e]ed\b",
)
_OPINIONS = (r"\b(?:too|very|such) \S",)
_HEDGE = re.compile("|".join((*_DENIALS, *_QUESTIONS, *_SUPPOSITIONS, *_OTHER_TIMES, *_OPINIONS)))
_PAST = re.compile(r"^(?:i|we|he|she|they) (?:just )?\w+[^e]ed\b")
_ONE_VALUE_OF_ANOTHER = re.compile(r"# (is|has) (?:an? |the )?#")
_DESCRIBING = re.compile(r"\b(?:is|are|am|has)\b(?! (?:\w+ing|to|just|been)\b)")
_ASKING = re.compile(
    r"(?<!knows )\b(?:who|whose|what|which|when|where|why|how|whether)\b|"
    r"\b(?:explain|describe|tell (?:me|us)|remind|rules?|mean)\b|"
    r"^(?:is|are|am|was|were|does|did|do|has|have|can|could|may|should|would|must|will|any\w*|list|read|if)\b|"
    r"\b(?:is|are|does|did|do|can) (?:he|she|it|that|they|we|i|you)\b"
)


def hedges(words: Sequence[str]) -> set[str]:
    """However a thing is denied, the hedge is "not" and that thing. Forbidding it is another hedge."""
    line = " ".join(words)
    found = {
        each[0] if each["denied"] is None else f"not {'to ' * bool(each['wish'])}{stem(each['denied'])}"
        for each in _HEDGE.finditer(line)
    }
    return found | {f"# {verb} #" for verb in _ONE_VALUE_OF_ANOTHER.findall(line)}  # "Blue is poison" is no check


def is_asking(words: Sequence[str]) -> bool:
    """Whether it has the form of a question, whatever its punctuation."""
    return bool(_ASKING.search(" ".join(words)))


def is_past(words: Sequence[str]) -> bool:
    """Whether it tells what someone did, as "I paused the game" does."""
    return bool(_PAST.match(" ".join(words)))


def is_describing(words: Sequence[str]) -> bool:
    """Whether it says what something is or has, as "Green is out of ideas" does."""
    return bool(_DESCRIBING.search(" ".join(words)))
