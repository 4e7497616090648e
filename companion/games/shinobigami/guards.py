"""The ways in which players write a Secret, an Ohgi or a Mission, and the remarks that only look like them."""

import re

from companion.games.guard import Guard

_HIDDEN_AIM = r"(?:secret|hidden|real|true) (?:agenda|mission|goal|objective|motive)"
_SECRET = rf"(?:{_HIDDEN_AIM}|s[cer]{{3,5}}t+e?s?)"  # with its usual typos
_OHGI = r"(?:o[uho]{0,2}gi|oghi|(?:special|finishing) move|finisher|ultimate|trump card)"
_PRIVATE = rf"\b(?:{_SECRET}|{_OHGI})\b"
_OWNER = r"{who}(?:['’]?s)?"
_MARK = r"(?:\s*[:=—–]|\s+-+\s)"
_GIVES = rf"(?:(?: is| reads| says| will be| should be)\b[:,]?|{_MARK})\s*"
_HAS_BECOME = r"(?: is| was| got| has been|['’]s)(?: (?:now|finally|already|just|officially|totally|fully))*"
_END = r"(?:,? (?:now|too|already|at last|(?:to|by) (?:all|everyone|everybody)|in the open))*[.!\s]*"

_OUT = r"(?:out|revealed|exposed|public|known|common knowledge|blown|discovered|no longer (?:a )?secret)"
_DONE = r"(?:completed?|done|accomplished|achieved|fulfilled|finished|a success|successful)"
_FAILED = r"(?:failed|a failure|incomplete|unfinished|not (?:completed?|done))"
_BROKEN = r"(?:broken|countered|blocked|stopped)"
_STATE = rf"(?:{_OUT}|{_DONE}|{_FAILED}|{_BROKEN}|used(?: up)?|spent|ready|safe|hidden|unknown|(?:a )?secret|over|gone)"
_REMARK = (
    rf"{_HAS_BECOME} (?:(?:(?:not|still|yet|nearly|almost|half) )*{_STATE}"
    r"(?:\W*|[,;].*| (?:and|but|so|because|yet|for now|with|from|thanks|anyway)\b.*)"
    r"|(?-i:probably|maybe|perhaps|definitely|obviously|surely|bound to|going|getting|looking|pretty|way|too|so|very"
    r"|really|quite|basically|kind of|as good as)\b.*|(?-i:[a-z]).*\?)"
)
_UNMARKED = r" is (?!(?:that|called|named|to|s?he|they|you|your|i)\b)(?-i:[a-z]).*"
"""Nothing shows that a text follows: no colon, no capital letter, and no word that begins one."""
_A_QUESTION = r"(?:wh\w+|how|is|are|does|do|did|can (?:i|we|an?)|explain|(?:tell|remind) (?:me|us))\b[^:]*$"

_LABEL = rf"{_PRIVATE}(?: (?:of|for) \w+| name| effect)?{_GIVES}\S"
_NEW_CLAUSE = rf"(?:[.;,!/|(]|\band|\bbut|\s-)\s*(?:(?:the|his|her|their|\w+['’]s|\w+(?= {_PRIVATE})) )?{_LABEL}"
_NO_DETERMINER = r"(?<!\bthe )(?<!\ba )(?<!\bwhose )(?<!\bwhich )(?<!\bwhat )(?<!['’]s )(?<!\byour )"
_SECRETLY = r"(?:[.;]|\bbut),? (?:\w+ )?(?:secretly|in secret)\b"
_IN_PUBLIC_TEXT = rf"(?:{_NEW_CLAUSE}|{_NO_DETERMINER}{_LABEL}|{_SECRETLY})"


def holds_private_text(public: str) -> bool:
    """Whether a Mission or the like runs on into a Secret. "Find where the secret is kept" does not."""
    return bool(re.search(_IN_PUBLIC_TEXT, public, re.IGNORECASE))


def _about(call: str, noun: str, rest: str, whose: str = "who", **args: str) -> list[Guard]:
    """For "Red's Secret ..." and "the Secret of Red ..."."""
    owners = rf"{_OWNER} (?:new )?{noun}", rf"(?:the |a )?(?:new )?{noun} (?:of|for) {{who}}"
    return [Guard(call, owner.replace("{who}", f"{{{whose}}}") + rest, args) for owner in owners]


def _writing(call: str, noun: str, **args: str) -> list[Guard]:
    text = r"(?-i:that |called |named )?{words}"
    return [
        *_about(call, noun, _GIVES + text, "who", **args),
        Guard(call, rf"(?:set|change) {_OWNER} {noun} to\b:?\s*{text}", args),
        Guard(call, rf"(?:give {{who}}) (?:an?|the|this) (?:new )?{noun}(?:{_MARK}| that| called)\s*{{words}}", args),
    ]


def _refusing(*patterns: str, refusal: str) -> list[Guard]:
    return [Guard("write_secret", pattern, refusal=refusal) for pattern in patterns]


_ANY_LINE = rf"(?:{_PRIVATE}|mission|cover)"
GUARDS = (
    # Remarks that mean something
    *_about("expose", _SECRET, rf"(?:{_HAS_BECOME} {_OUT}|(?: just)? came out){_END}"),
    *_about("know", _SECRET, rf"{_HAS_BECOME} (?:known|revealed) (?:to|by) {{who}}{_END}", "other", fact="secret"),
    *_about("complete", "{goal}", rf"{_HAS_BECOME} {_DONE}{_END}"),
    *_about("fail", "{goal}", rf"(?:{_HAS_BECOME} {_FAILED}|(?: has)? failed){_END}"),
    *_about("ohgi_broken", _OHGI, rf"{_HAS_BECOME} {_BROKEN}(?: by \w+)?{_END}"),
    Guard("ohgi_broken", rf"(?:the|that|his|her|their) {_OHGI}{_HAS_BECOME} {_BROKEN}{_END}"),
    *_about("ohgi_skill", _OHGI, rf"(?: skill{_GIVES}| (?:uses|is based on|is assigned to|runs on) ){{skill}}{_END}"),
    Guard("ohgi_skill", rf"(?:the skill (?:of|for) {_OWNER} {_OHGI} is) {{skill}}{_END}"),
    Guard("ohgi_skill", rf"set {_OWNER} {_OHGI} skill to {{skill}}{_END}"),
    # Remarks that mean nothing. People talk with "Red's" and "of Red", where the manual's own form has neither.
    *_refusing(
        rf"{_OWNER} {_ANY_LINE}{_REMARK}",
        rf"the {_ANY_LINE} of {{who}}{_REMARK}",
        rf"{{who}}['’]?s (?!cover is an? |name is \w+\W*$)(?:{_ANY_LINE}|name){_UNMARKED}",
        rf"the {_ANY_LINE} of {{who}}{_UNMARKED}",
        refusal="only_a_remark",
    ),
    # Texts
    *_refusing(rf".*\b(?:mission|cover|conviction|name){_GIVES}.*{_IN_PUBLIC_TEXT}.*", refusal="two_texts"),
    *_refusing(rf".*{_PRIVATE}{_GIVES}.*{_NEW_CLAUSE}.*", refusal="two_texts"),
    Guard("fix_secret", rf"(?:correct|fix) {_OWNER} {_SECRET}(?: to\b:?|{_MARK})\s*{{words}}"),
    *_writing("write_secret", _SECRET),
    *_writing("ohgi_effect", rf"{_OHGI}(?:['’]s)? effect"),
    *_writing("write_ohgi", rf"{_OHGI}(?:(?:['’]s)? name)?"),
    *_about("write", "mission", _GIVES + "{words}", line="mission"),
    *_about("write", "cover", _GIVES + "{words}", line="cover"),
    # Anything else that looks like one
    *_refusing(
        rf"(?!{_A_QUESTION}).*{_PRIVATE}(?: (?:of|for)(?: \S+){{1,3}}?)?(?: name| effect| skill)?"
        rf"(?:{_GIVES}|\s+[\"“'‘]| (?:was|that|called|named|being) )\S.*",
        rf"(?:{_OWNER}|my|his|her|their) (?:new |real |true )?{_PRIVATE}\W+(?!(?:break|on|time|please|now)\b)\w.*",
        rf"(?:(?:new |the |a )*{_PRIVATE}) (?:of |for )?{_OWNER}\W+(?!with|using)\w+\W+\w.*",
        rf"(?:give|hand|set|write|add|change|assign|store|save|update)\b.*{_PRIVATE}\W+(?!of |to \w+\W*$)\w+\W+\w.*",
        rf"{{who}} has an? (?:new )?{_PRIVATE}\W+(?!with|using)\w+\W+\w.*",
        r"(?:{who} (?:is )?secretly|secretly,? \w+) (?!plots)\w.*",
        refusal="nearly_private",
    ),
)
