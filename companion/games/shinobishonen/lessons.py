"""The guided first hour, and a scroll by question and answer."""

from companion.games.lesson import YES_OR_NO, End, Lesson, Question, Steps, Tell
from companion.games.shinobishonen.scroll import DOMAINS, PROTAGONISTS
from companion.games.shinobishonen.values import HIGHEST, LOWEST, TRIANGLE
from companion.games.shinobishonen.view import View
from companion.words import number

_AGES = {number(age): str(age) for age in range(15, 41)}
_VALUES = {
    f"{number(triangles)} {said}".strip(): f"{triangles}'{lines}"
    for triangles, lines in (divmod(value, TRIANGLE) for value in range(LOWEST, HIGHEST + 1))
    for said in ([number(lines)] if lines else ["zero", "oh", ""])
}
_MEN = {"moon": "the Moon, the master of spies", "sun": "the Sun, the daimyo"}


def first_game(first: View, now: View) -> Steps:
    yield Tell(
        "A lord, the Sun, and his master of spies, the Moon, are in love, in secret and in troubled times. "
        "One of you is Day and one is Night. By daylight Day sets the scenes, and after sunset Night does."
    )
    if not first.lines_drawn and (yield Question("Shall we fill in the scroll first?", YES_OR_NO)) == "yes":
        yield from _values()
    yield Tell("Each hour is one scene. Whoever is not setting it plays one of the two men. Begin a scene now.")
    yield Tell(
        "When something is at stake, test body, heart or mind: strength to act, resilience to withstand. "
        "Say my name and then, for example: test Moon body strength.",
        awaits=("test",),
    )
    yield Tell(
        "He suffers when the sting beats his triangles. When the times grow worse, or their love is condemned, "
        "say my name and then: sting turmoil, or sting shame.",
        awaits=("sting",),
    )
    yield Tell("When the scene is over, say my name and then: next hour.", awaits=("next_hour",))
    yield End(
        "Carry on like that, hour by hour. When turmoil or shame reaches five triangles, the story comes to a head."
    )


def scroll(first: View, now: View) -> Steps:
    yield from _values()
    yield End("The scroll is ready. To add a trait at any time, say my name, then: write Moon body, and your words.")


def _values() -> Steps:
    for who in PROTAGONISTS:
        hint = " The two ages should come to between 35 and 45." * (who == PROTAGONISTS[0])
        yield Question(f"How old is {_MEN[who]}?{hint}", _AGES, f"{who.title()} is {{}}", awaits=("set_age",))
    hint = (
        "Each year is a line to draw, and three lines close a triangle. Every value starts at one triangle, "
        "and may go to five. Give triangles and then lines, as in: two one. "
    )
    for who in PROTAGONISTS:
        for domain in DOMAINS:
            track = f"{who.title()} {domain} strength"
            yield Question(f"{hint}{track}?", _VALUES, f"set {track} to {{}}", awaits=("set_track", "draw"))
            hint = ""


LESSONS: dict[str, Lesson] = {"teach": first_game, "set_up": scroll}
