"""The exam's words and tones. Sensei never says its own name, lest it take itself for a player."""

from collections.abc import Iterator, Mapping

from companion.cues import Ask, Cue, Say, Talk, Tone
from companion.games.ninjas import happenings as told
from companion.games.ninjas.happenings import Event, Refusal
from companion.games.ninjas.options import LAST_LEVEL, Options, Role
from companion.games.ninjas.state import Outcome, Phase
from companion.games.ninjas.tally import STARS_EACH
from companion.games.ninjas.view import View
from companion.words import duration, listed

WHAT_IS_NEW = {
    1: "Stars are thrown but not counted.",
    2: "You each have three stars, and every throw scores.",
    3: "You each take a Role, whose call replaces Problem.",
    4: "The rules stay the same, so try a Role that you have not had.",
    5: "The rules stay the same, so try it without the reminders.",
    6: "The exam has a timer, and fails when that runs out.",
    7: "The rules stay the same, so throw faster.",
    8: "Hand signals may replace the shouts, with the buttons keeping score.",
    9: "The rules stay the same, so learn every Role by heart.",
    10: "Front must tag a downed ninja at once, and the two swap Roles.",
}
_RULES = {
    "stars": "Counting stars",
    "five_stars": "The five-star rule",
    "roles": "Playing with Roles",
    "timer": "The timer",
    "swapping": "Role swapping",
}
_THROWS = {
    "front": Tone.KNOCKS,
    "point": Tone.PING,
    "problem": Tone.DROP,
    "goal": Tone.CLIMB,
    "enemy": Tone.DRUM,
    "cheat": Tone.TRILL,
}
_CALLS = {"front": "tag", "down": "Ninja Down", "swap": "Role swap"}
_FIXED: dict[object, tuple[Cue, ...]] = {
    Event.CALLED: (Tone.JOIN,),
    Event.ASKED_FRONT: (Ask("Who is Front?", calls=("set_front",)),),
    Event.DOWN: (Tone.DOWN,),
    Event.TICK: (Tone.TICK,),
    Event.PASSED: (Tone.GONG,),
    Event.TIME_UP: (Tone.FAIL, Say("Time is up. The exam is failed.", urgent=True)),
    Event.REOPENED: (Say("The exam goes on."),),
    Event.NO_PROBLEM_CALL: (Say("With Roles, Problem is no call. Shout your Role's call, so that I count the star."),),
    Refusal.ALREADY_STARTED: (Say("The exam has already begun."),),
    Refusal.PAUSED: (Say("The exam is paused. Tell me to resume, or ask for a new game."),),
    Refusal.NOT_STARTED: (Say("The exam has not begun."),),
    Refusal.ALREADY_PASSED: (Say("You have already passed."),),
    Refusal.NO_THROW: (Say("There is no such throw to correct."),),
    Refusal.NO_TIMER: (Say("There is no timer. Tell me a length first."),),
    Refusal.NO_ROLES: (Say("Roles are not in play in this game."),),
    Refusal.NO_STARS: (Say("Stars are not counted in this game."),),
}
PHRASES = (
    *(f"{duration(left)} left." for left in Options().warnings),
    *(cue.text for cues in _FIXED.values() for cue in cues if isinstance(cue, Say | Ask)),
)


def tell(happening: object, roles: Mapping[str, Role]) -> Iterator[Cue]:
    match happening:
        case Event() | Refusal():
            yield from _FIXED[happening]
        case told.Threw(kind):
            yield _THROWS.get(kind, Tone.LILT)
        case told.Started(front, length_s):
            yield Tone.JOIN
            length = f" {duration(length_s)}." if length_s else ""
            yield Say(f"Begin. {front.title()} is Front.{length}", Talk.NORMAL)
        case told.Joined(who, role):
            yield Tone.JOIN
            yield Say(f"{who.title()} joins{f', as {_role_name(role, roles)}' if role else ''}.", Talk.NORMAL)
        case told.MustTag(front, stars):
            yield Say(f"{front.title()} has {stars} stars, and must tag.", Talk.TALKATIVE)
        case told.OutOfStars(who, must_be_tagged):
            yield Say(f"{who.title()} is down.{' Tag them in.' if must_be_tagged else ''}", Talk.TALKATIVE)
        case told.TimeLeft(seconds, warning):
            yield Say(f"{duration(seconds)} left.", urgent=warning)
        case told.ClockMoved() | told.TooLittleLeft():
            yield Say(_clock(happening))
        case told.Result():
            yield Say(" ".join(_result(happening)))
            if happening.outcome is Outcome.PASSED and happening.level < LAST_LEVEL:
                yield Say(f"For the next level, ask me for game {happening.level + 1}.", Talk.NORMAL)
        case _:
            yield Say(_answer(happening, roles))


def _answer(happening: object, roles: Mapping[str, Role]) -> str:
    match happening:
        case told.RolesAre(held, swapped):
            pairs = (
                f"{who.title()} is {_role_name(role, roles)}" if role else f"{who.title()} has no Role"
                for who, role in held.items()
            )
            return f"{'Roles swap. ' if swapped else ''}{', '.join(pairs)}."
        case told.Explained(role):
            return f"{roles[role].name}. {roles[role].reminder or 'The settings give this Role no reminder.'}"
        case told.FrontIs(who, before_start):
            return f"{who.title()} is Front.{' Tell me when to start.' if before_start else ''}"
        case told.FrontMoved(was, now):
            return (
                f"Front throws a star only to tag. I had {was.title()} as Front, "
                f"so I take it that {now.title()} is now. If not, tell me to undo."
            )
        case told.StarsAre(stars):
            return f"Stars: {_each(stars)}."
        case told.ScoreIs(who, thrown):
            return f"{who.title()} has thrown {thrown}."
        case told.Credited(who):
            return f"That was {who.title()}."
        case told.Cancelled(kind, found):
            call = _CALLS.get(kind) or _role_name(kind, roles)
            return f"Cancelled the last {call}." if found else f"There is no {call} to cancel."
        case told.LevelIs(level):
            return f"Game {level}. {WHAT_IS_NEW[level]}"
        case told.Switched(rule, on):
            return f"{_RULES[rule]} is {'on' if on else 'off'}."
        case told.NotPlaying(who):
            return f"{who.title()} is not in this exam."
        case told.StarsDoNotAddUp(players):
            return f"That does not add up. The {players} ninjas have {players * STARS_EACH} stars in all."
    raise TypeError(f"no words for {happening!r}")


def _clock(change: told.ClockMoved | told.TooLittleLeft) -> str:
    left = f"{duration(change.left_s)} left."
    if isinstance(change, told.TooLittleLeft):
        return f"That would end the exam, which has {left}"
    if change.by_s is None:
        return f"The clock is restarted: {left}"
    return f"{duration(abs(change.by_s))} {'added' if change.by_s > 0 else 'taken off'}: {left}"


def _role_name(role: str, roles: Mapping[str, Role]) -> str:
    return roles[role].name if role in roles else role.title()


def _each(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{who.title()} {count}" for who, count in counts.items())


def _result(result: told.Result) -> Iterator[str]:
    yield f"You passed, in {duration(result.elapsed_s)}." if result.outcome is Outcome.PASSED else "You did not pass."
    if result.thrown is not None:
        score = sum(result.thrown.values())
        yield f"Team score {score}{_beside_best(score, result.best_before or 0)}: {_each(result.thrown)}."


def _beside_best(score: int, best: int) -> str:
    if score > best:
        return ", your best"
    return (", level with your best" if score == best else f", where your best is {best}") if best else ""


def report(view: View) -> str:
    if view.phase is Phase.ROLL_CALL:
        return f"Game {view.level} has not begun. Call the roll."
    lead = f"The exam is {view.outcome}." if view.outcome else f"{view.front.title()} is Front."
    if "stars" not in view.rules:
        return lead
    score = f"Team score {view.score}: {_each(view.thrown)}."
    return f"{lead} {score}" if view.outcome else f"{score} {lead} Stars: {_each(view.stars)}."


def greeting(view: View) -> str:
    if view.phase is Phase.ROLL_CALL:
        return f"Game {view.level}. Call the roll to begin."
    return f"Game {view.level}. {view.front.title()} is Front."


def help_text(view: View) -> str:
    if view.phase is not Phase.PLAYING:
        return "To begin, each shout your colour. To choose a level, say my name and then, for example, game three."
    calls = listed(["Point", *(["your Role's call"] if "roles" in view.rules else ["Problem"]), "Pass"], "or")
    return f"Shout a colour and Front to tag, or shout {calls}. To correct me, tell me who that was, or what to cancel."
