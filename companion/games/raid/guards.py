"""The ways in which the defender may write where something is hidden."""

from collections.abc import Iterator

from companion.games.guard import Guard
from companion.games.raid.state import Kind, Raid

_NAMES = {
    Kind.DAIMYO: "daimyo|lord",
    Kind.WIFE: "wife",
    Kind.CAPTAIN: "captain",
    Kind.SAMURAI: "samurai",
    Kind.CIVILIAN: "civilian|servant",
}
_THINGS = "prize|sword|idol|casket|yumi|teppo"
_PUTTING = "place|placing|put|putting|hide|hiding|station|post|stick|add"
_PLACE = rf"(?:(?:i|we|let)(?: will| am| are|['’]\w+| want)? )?(?:{_PUTTING}|(?<=s )have|there(?: is| are|['’]s))"
_THE = r"(?:(?:the|an?|my|one) )?"
_STAYING = "go|goes|(?:sleep|hide|wait|stay|start|stand)(?:s|ing)?|hidden|hiding|asleep"
_IS = rf"(?:['’]s)?(?: (?:is|are|will|should|be|{_STAYING}))*"
_IN = r"(?: (?:in|at|into|inside|(?<=goes )to)|\s*(?:[:=]|->)) (?:the )?"


def guards_for(raid: Raid) -> Iterator[Guard]:
    """A figure that is in sight is no secret, so saying where it stands stays a correction."""
    there = rf"{_IS}{_IN}{{space}}[.!\s]*"
    yield Guard("place_prize", rf"(?:{_PLACE} )?{_THE}(?:prize|sword|idol){there}")
    yield Guard("place_casket", rf"(?:{_PLACE} )?{_THE}{{weapon}}(?: casket)?{there}")
    verb = "place " if raid.under_way else f"(?:{_PLACE} )?"
    yield Guard("place", rf"{verb}{_THE}{{kind}}{there}")
    yield Guard("place", rf"{verb}{{count}} {{kind}}s?{there}")
    in_sight = {each.kind for each in raid.in_sight().values()} if raid.under_way else set()
    hidden = "|".join([_THINGS, *(names for kind, names in _NAMES.items() if kind not in in_sight)])
    some = rf"(?:(?:the|an?|my|his|both|all|\d+|one|two|three|four|five|six) )*(?:{hidden})s?\b"
    for pattern in (
        rf"(?:{_PLACE} )?{some}(?: \d+| one| two| three| four| five| six| casket)?(?: and {some})*{_IS}{_IN}.+",
        rf"{some}(?: (?:guard|watch|defend|hold|get)(?:e?s)? the)? {{space}}\W*",
        rf"{_PLACE} {some}.*\b{{space}}\b.*",
        rf"(?:in )?(?:the )?{{space}}(?:\s*[:=,]| has| holds| hides| there is| there are) {some}.*",
    ):
        yield Guard("place", pattern, refusal="nearly_placed")
