"""Yes, no and "stop", in the many ways that they are said. No model is used, so table talk never waits for one."""

import re

from companion.understanding.sentence import tidy

_YES = (
    r"yes|yeah|yea|yep|yup|aye|sure|okay|alright|all right|right|correct|exactly|indeed|absolutely|definitely|"
    r"of course|affirmative|confirm|confirmed|fine|do it|do|go ahead|go on|go for it|sounds good|"
    r"that is (?:right|it|correct|the one)|i am sure|you got it|thanks|thank you"
)
_NO = (
    r"no|nope|nah|negative|wrong|cancel|stop|wait|do not|do not do (?:it|that)|not (?:that|yet|now|really|quite)|"
    r"never mind|forget it|leave it|that is (?:wrong|not it|not right)|thanks|thank you"
)
_ANSWERS = {"yes": re.compile(rf"(?:(?:{_YES}) )+"), "no": re.compile(rf"(?:(?:{_NO}) )+")}
_PLAIN = re.compile(r"\W*(?:yes|yeah|yep|yup|nope|nah)\b", re.IGNORECASE)
_SILENCING = re.compile(
    r"(?:(?:that is )?enough|(?:stop|cancel|silence|dismiss|kill|turn|switch|shut)(?: off)?)"
    r"(?: it| that| this| (?:the |that )?(?:alarm|ringing|beeping|noise))?(?: off| up)?(?: now)?"
)
_MOST_WORDS = 8


def yes_or_no(text: str, *, loosely: bool) -> str | None:
    """A loose one, such as "okay" or "right", is as often a part of the story."""
    if not loosely and not _PLAIN.match(text):
        return None
    said = tidy(text).words
    line = "".join(f"{word} " for word in said) if len(said) <= _MOST_WORDS else ""
    found = [call for call, pattern in _ANSWERS.items() if pattern.fullmatch(line)]
    return found[0] if len(found) == 1 else None


def is_silencing(text: str) -> bool:
    """Whether it is what people say to a ringing alarm, such as "turn that off"."""
    return bool(_SILENCING.fullmatch(" ".join(tidy(text).words)))
