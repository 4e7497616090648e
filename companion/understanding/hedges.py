"""What keeps a sentence from being an order: a denial, a question, a supposition or a memory.

Likeness of meaning cannot be trusted with these, since "don't roll" lies right beside "roll". So a hedge rules an order
out unless that order's own wordings have the same one, as "don't count that Point" does for cancelling.
"""

import re
from collections.abc import Sequence

from companion.understanding.wordings import stem

_SLIGHT = r"(?:(?:to|be|been|even|really|actually|ever|any|you|going|just|quite|that|this|it|want|need) )*"
_NOT = r"not|never(?! mind)|nobody|no one|no need|no longer|no more"
_PATTERNS = (
    rf"\b(?P<wish>(?:do|will|us|must) )?(?:{_NOT})\b ?{_SLIGHT}(?P<denied>(?:an? |the )?\S*(?: ,)?)",
    r"\b(?:hold off|just kidding|only joking|leave .*(?:alone|be|running)$|(?:never mind|forget it|wait|no)$)",
    r"^(?:no|stop) \w+ing\b",
    r"(?:^|(?<=, ))(?:who|whose|what|which|when|where|why|how(?! about))\b ?\S*",
    r"(?:^|(?<=, ))(?:is|are|am|does|did|has|should|must|will)\b ?\S*",
    r"(?:^|(?<=, ))(?:(?:do|have) (?:i|we|you|they)|(?:can|could|may)(?! (?:we|you|\S+ (?:get|have))\b))\b",
    r"(?<!we )\bshould \S+|\b(?:should|could|must) have\b|\b(?:too|very|such) \S",
    r"(?<!see )(?<!check )(?<!out )\b(?:if|whether)\b",
    r"\b(?:unless|maybe|might|perhaps|probably|would|wish|hope|almost|nearly|suppose|imagine|pretend|allowed)\b",
    r"\b(?:was|were|had|later|once(?! more| again)|used to|tomorrow|yesterday|earlier|always|usually|ago)\b",
    r"\b(?:last|next) (?:time|week|weekend|month|year|night|session)\b|\blast game\b",
)
_HEDGE = re.compile("|".join(_PATTERNS))
_ASKING = re.compile(
    r"(?<!knows )\b(?:who|whose|what|which|when|where|why|how|whether)\b|"
    r"\b(?:explain|describe|tell (?:me|us)|remind|rules?|mean)\b|"
    r"^(?:is|are|am|was|were|does|did|do|has|have|can|could|may|should|would|must|will|any\w*|list|read|if)\b|"
    r"\b(?:is|are|does|did|do|can) (?:he|she|it|that|they|we|i|you)\b"
)


def hedges(words: Sequence[str]) -> set[str]:
    """However a thing is denied, the hedge is "not" and that thing. Forbidding it is another hedge."""
    return {
        each[0] if each["denied"] is None else f"not {'to ' * bool(each['wish'])}{stem(each['denied'])}"
        for each in _HEDGE.finditer(" ".join(words))
    }


def is_asking(words: Sequence[str]) -> bool:
    """Whether it has the form of a question, whatever its punctuation."""
    return bool(_ASKING.search(" ".join(words)))
