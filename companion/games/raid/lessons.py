"""The guided first raid, and its terms and manor by question and answer."""

from collections.abc import Generator
from itertools import count

import msgspec

from companion.games.lesson import YES_OR_NO, End, Give, Lesson, LessonStep, Question, Steps, Tell, one_of
from companion.games.raid.manor import Manor, Space
from companion.games.raid.placement import FEWEST_ROOMS
from companion.games.raid.state import Stage
from companion.games.raid.view import View
from companion.inputs import Command

_POSTS = ("main gate", "rear gate", "side gate", "courtyard", "square")
_OUTSIDE = (*_POSTS, "garden", "orchard", "pond", "veranda", "yard")
_ROOMS = (
    *("armory", "barracks", "bath house", "bedroom", "cellar", "corridor", "dining room", "dojo", "entrance hall"),
    *("great hall", "guard room", "guest room", "kitchen", "library", "loft", "nursery", "pantry", "servants quarters"),
    *("shrine", "stables", "store room", "study", "tea room", "tower"),
)
_SPACES = {f"{lead}{space}": space for space in (*_OUTSIDE, *_ROOMS) for lead in ("", "the ")}


def first_game(first: View, now: View) -> Steps:
    yield Tell(
        "One of you leads six ninjas into a manor. The other defends the Daimyo, whose household is hidden in its "
        "rooms. You move the models, and I roll and keep the secrets."
    )
    if first.stage is not Stage.PLAY:
        yield from _terms()
        yield from _placement()
    yield Tell("Each turn opens with a roll-off. Say my name and then: priority.", awaits=("priority",))
    yield Tell(
        "When a ninja goes indoors, I reveal the room and roll for its sleepers. "
        f"Say my name and then, for example: ninja enters the {first.first_room}.",
        awaits=("enter",),
    )
    yield End(
        "Tell me each action, such as: kill the sleeper, throw smoke, or attack the captain. "
        "Noise wakes the house, so be quiet. When the game ends, switch sides."
    )


def set_up(first: View, now: View) -> Steps:
    if first.stage is Stage.PLAY:
        yield End("The raid is under way. Ask me for a new game first.")
    if (yield Question(f"Will you play in {first.manor}? Say no to describe your own.", YES_OR_NO)) == "no":
        manor = yield from _manor()
        yield Give(Command("load", {"manor": msgspec.to_builtins(manor)}, "describing the manor"))
    yield from _terms()
    yield from _placement()
    yield End("When the ninjas stand ready, tell me to start the raid.")


def _terms() -> Steps:
    yield Question("Attacker: by night or by day?", one_of(("night", "day")), "{} raid", awaits=("time_of_day",))
    yield Question("Assassination or theft?", one_of(("assassination", "theft")), "mission {}", awaits=("mission",))


def _placement() -> Steps:
    if (yield Question("Shall I hide the defenders at random?", YES_OR_NO, awaits=("place_at_random",))) == "yes":
        yield Give("place at random")


def _manor() -> Generator[LessonStep, str | None, Manor]:
    """A new name adds a space, and one already given joins the newest to it."""
    plan: dict[str, set[str]] = {}
    text = "Name a space, such as the main gate, the garden or the kitchen."
    for turn in count():
        newest = next(reversed(plan), "")
        name = yield Question(text, _SPACES, turn=turn)
        if name not in plan and len(plan) > 1 and not plan[newest]:  # none may be cut off
            _join(plan, newest, [*plan][-2])
        if name is None:
            if sum(space in _ROOMS for space in plan) >= FEWEST_ROOMS:
                break
            text = f"A manor needs {FEWEST_ROOMS} rooms indoors. Name another space."
        elif name in plan:
            _join(plan, newest, name)
            text = f"It adjoins the {name}. Name another that it adjoins, or a new space, or say done."
        else:
            plan[name] = set()
            text = f"The {name}. What does it adjoin?" if newest else f"The {name}. Name another space."
    spaces = {name: Space(tuple(sorted(near)), name in _OUTSIDE, name in _POSTS) for name, near in plan.items()}
    return Manor("Your manor", spaces)


def _join(plan: dict[str, set[str]], one: str, other: str) -> None:
    if one != other:
        plan[one].add(other)
        plan[other].add(one)


LESSONS: dict[str, Lesson] = {"teach": first_game, "set_up": set_up}
