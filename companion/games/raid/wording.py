"""The raid's words and tones. Sensei never says its own name, lest it take itself for a player."""

from collections.abc import Iterator

from companion.cues import Ask, Cue, Flash, Say, Talk, Tone
from companion.events import Rolled
from companion.games.dice import read_out
from companion.games.raid import describing
from companion.games.raid import happenings as told
from companion.games.raid.describing import called, placed, sentence, where
from companion.games.raid.happenings import Doubt, Event, Refusal, Style
from companion.games.raid.options import Terms, Wound
from companion.games.raid.rolls import Throw
from companion.games.raid.state import Kind
from companion.games.umpire import Asked
from companion.words import counted, listed, number

MOST_FACES_SAID = 6
"""More are only counted, and not flashed on the bar."""

_WORDS: dict[object, str] = {
    Event.PLACED_AT_RANDOM: "I have hidden the defenders at random.",
    Event.PLACED_FROM_FILE: "The defenders are hidden, and I have rolled who is awake.",
    Event.PLACED_ALREADY: "The defenders are where you left them.",
    Event.ROLLED_IN_SECRET: "I have rolled for the blinded rooms in secret.",
    Event.NOTICED: "Those already awake see the ninja, and may raise the alarm.",
    Event.NOBODY_WAKES: "The sleepers in sight sleep on.",
    Event.ALARM: "The alarm is raised! That is noise.",
    Event.ALL_QUIET: "The alarm is off.",
    Event.SMOKE_DROPPED: "Smoke, until the turn ends. That is noise.",
    Event.SMOKE_CLEARS: "The smoke clears.",
    Event.OTHERS_ROLL: "The other sleepers there roll at plus one.",
    Event.NO_GRENADES: "By my count there were no grenades left.",
    Event.NO_HOOK: "By my count no hook was free this turn.",
    Event.DART_SPENT: "By my count the blowpipe has already shot this turn.",
    Event.STILL_IN_CASKET: "By my count that weapon is not out of its casket yet.",
    Event.TEPPO_EMPTY: "By my count the teppo was not loaded.",
    Event.TEPPO_LOADED: "The teppo is loaded.",
    Event.PRIZE_DROPPED: "The prize falls there.",
    Event.REOPENED: "The raid goes on.",
    Event.NEW_MATCH: "A new match. Place the defenders, or tell me to place at random.",
    Event.SIDES_SWITCHED: "Second game, with sides switched. Place the defenders, or tell me to place at random.",
    Refusal.UNDER_WAY: "The raid is under way. Ask for a new game first.",
    Refusal.NOT_IN_SIGHT: "I have no such figure in sight.",
    Refusal.BLINDED: "That room is still blinded.",
    Refusal.WHICH_ONE: "Which one? Say it again with a number or a space.",
    Refusal.WHOSE_WOUND: "Whose? Say, for example: samurai two takes a light wound.",
    Refusal.NO_SPACE: "This manor has no such space.",
    Refusal.NO_NINJA: "I have no such ninja in play.",
    Refusal.NO_SLEEPER: "I have no such sleeper in sight.",
    Refusal.NO_SENTRY: "No sentry is waiting for a first roll.",
    Refusal.NO_CASKET: "I have no full casket in sight.",
    Refusal.NO_PRIZE: "I have no prize in sight.",
    Refusal.NO_INFILTRATOR: "No infiltrator is awake and in sight.",
    Refusal.NOBODY_TURNS_OUT: "No samurai comes out.",
    Refusal.NOT_OVER: "This game is not over. Tell me who wins first.",
    Refusal.MATCH_OVER: "Both games are played. Ask for a new match.",
}
_TONES: dict[object, Tone] = {
    Event.NOTED: Tone.DONE,
    Event.ALARM: Tone.ALARM,
    Event.ROLLED_IN_SECRET: Tone.CHIME,
}
_QUESTIONS = {
    Doubt.REVEAL: "Reveal the {space}?",
    Doubt.TURN_OUT: "Reveal every room where a samurai is awake?",
    Doubt.ROLLED_ALREADY: "The sleepers there have rolled this turn. Roll again?",
    Doubt.FAULTY: "Begin anyway?",
    Doubt.NOISE: "Roll for the noise?",
    Doubt.NOISE_SOMEWHERE: "Roll for the noise {place}?",
    Doubt.WIDE_AWAKE: "That one is awake. Is it a sneak attack, from behind? If not, say attack.",
}
_OTHER_ANSWERS = {Doubt.NOISE_SOMEWHERE: ("noise",), Doubt.WIDE_AWAKE: ("attack", "sneak")}
_WOUNDS = {
    Wound.NONE: "No wound",
    Wound.STUNNED: "Stunned",
    Wound.LIGHT: "A light wound",
    Wound.GRIEVOUS: "A grievous wound",
    Wound.CRITICAL: "A critical wound",
}
_CONSEQUENCES = {
    Wound.LIGHT: "From a sneak attack, that is noise, and the target may raise the alarm.",
    Wound.GRIEVOUS: "From a sneak attack, that is a silent kill.",
    Wound.CRITICAL: "The target is out.",
}
_GRAPPLES = {
    Throw.SUCCESS: "The hook holds, with no noise.",
    Throw.FAILURE: "The hook misses, with no noise.",
    Throw.FUMBLE: "A fumble. That is noise.",
}
PHRASES = (*_WORDS.values(), _QUESTIONS[Doubt.NOISE])


def tell(happening: object) -> Iterator[Cue]:
    match happening:
        case Event() | Refusal():
            if happening in _TONES:
                yield _TONES[happening]
            if happening in _WORDS:
                yield Say(_WORDS[happening])
        case Rolled(faces):
            yield Tone.DICE
            if len(faces) <= MOST_FACES_SAID and max(faces) <= 6:
                yield Flash(faces)
        case Asked(doubt, yes):
            space = yes.args.get("space", "")
            yield Ask(_QUESTIONS[doubt].format(space=space, place=placed(space)), _OTHER_ANSWERS.get(doubt, ()), yes)
        case told.Moved(figure, leapt_from):
            yield Tone.DONE
            yield Say(sentence(f"{called(figure)} is {where(figure)}"))
            if leapt_from:
                yield Say(f"That is more than one space from the {leapt_from}.", Talk.NORMAL)
        case told.Ended(verdict):
            yield Tone.GONG
            yield Say(describing.verdict(verdict.outcome, verdict.points, verdict.match))
            if not verdict.match:
                yield Say("Tell me to switch sides for the second game.", Talk.NORMAL)
        case _:
            yield Say(_of_a_roll(happening) or _of_the_manor(happening) or _of_the_books(happening))


def _of_a_roll(happening: object) -> str | None:
    match happening:
        case told.AwakeRoll(rolled):
            return _awake_roll(rolled)
        case told.SentryRoll(rolled):
            return f"{read_out(rolled)}The sentry is {'awake' if rolled.woke else 'asleep'}."
        case told.Strayed(figure, hour):
            return f"In the smoke, {called(figure)} goes towards {hour} o'clock. Tell me if that leads elsewhere."
        case told.Grappled(rolled):
            return f"{read_out(rolled)}{_GRAPPLES[Throw(rolled.outcome or '')]}"
        case told.SmokeThrown(rolled):
            landing = "lands on target" if rolled.outcome == Throw.SUCCESS else "misses its mark"
            return f"{_contest(rolled)}. The smoke {landing}. That is noise."
        case told.Patrolled(rolled):
            return f"The guard walks {counted(rolled.total or 0, 'inch', 'inches')} towards {rolled.faces[0]} o'clock."
        case told.PriorityRolled(rolled):
            result = "A tie. Roll again" if rolled.outcome == "tie" else f"The {rolled.outcome} has priority"
            return f"{_contest(rolled)}. {result}."
        case told.Struck():
            return " ".join(map(sentence, _blow(happening)))
    return None


def _of_the_manor(happening: object) -> str | None:
    match happening:
        case told.Sighted(space):
            return describing.space(space)
        case told.Woke(woken):
            return describing.waking(woken)
        case told.SentriesRolled(sentries):
            return " ".join(
                sentence(f"{called(each)} {where(each)} is {'awake' if each.awake else 'asleep'}") for each in sentries
            )
        case told.Stands(figure):
            return sentence(f"{called(figure)} {describing.condition(figure)}")
        case told.Emptied(weapon):
            return f"The {weapon} is out next turn{', and must then be loaded' if weapon == 'teppo' else ''}."
        case told.Unmasked(samurai, ninja):
            return sentence(f"{called(samurai)} {where(samurai)} is the infiltrator, and is now {called(ninja)}")
        case told.PrizeTaken(ninja):
            return sentence(f"{called(ninja)} has the prize, and must escape with it")
    return None


def _of_the_books(happening: object) -> str:
    match happening:
        case told.UnknownSpace():
            return "Nothing is placed: the placement does not fit this manor."
        case told.ManorIs(name, spaces):
            return f"{name} has {spaces} spaces."
        case told.TermsAre(terms, changed):
            return _term(terms, changed)
        case told.Broken(rules):
            how = " ".join(map(sentence, rules)) or "The defender's view shows how."
            return f"The placement breaks the rules. {how}"
        case told.Begun(terms):
            return f"The {terms.time} raid begins."
        case told.WoundMeans(wound):
            return f"{_WOUNDS[wound]}. {_CONSEQUENCES[wound]}"
        case told.GearLeft(count, noun):
            return f"{counted(count, noun)} left."
        case told.MovedAndShot(ninjas):
            return f"The blowpipe cannot move and shoot, and ninja {listed(map(str, ninjas))} moved this turn."
        case told.TurnIs(turn):
            return f"Turn {turn}."
        case told.PhaseIs(phase):
            return f"{phase.capitalize()} phase."
    raise TypeError(f"there are no words for {happening!r}")


def _term(terms: Terms, changed: str) -> str:
    if changed == "time":
        return f"A {terms.time} raid."
    if changed == "mission":
        return f"The mission is {terms.mission}."
    return f"Playing {'with' if getattr(terms, changed) else 'without'} the {changed}."


def _contest(rolled: Rolled) -> str:
    return f"{number(rolled.total or 0)} against {number(rolled.target or 0)}".capitalize()


def _awake_roll(rolled: Rolled) -> str:
    woke, sleepers = rolled.woke or 0, len(rolled.faces)
    faces = read_out(rolled) if sleepers <= MOST_FACES_SAID else ""
    if not woke:
        return f"{faces}Nobody wakes."
    return f"{faces}{number(woke).capitalize()} {'wakes' if woke == 1 else 'wake'}, and may raise the alarm."


def _blow(struck: told.Struck) -> Iterator[str]:
    foe, wound = struck.foe, Wound(struck.rolled.outcome or "")
    yield _contest(struck.rolled) + f", less {number(struck.penalty)}" * bool(struck.penalty)
    yield _WOUNDS[wound]
    if struck.down and not struck.noisy:
        yield "A silent kill"
    if struck.down and (foe or struck.noisy):
        yield f"{called(foe) if foe else 'the target'} is out"
    elif foe and wound in (Wound.LIGHT, Wound.GRIEVOUS) and foe.wounds > 1:
        yield f"{called(foe)} {describing.condition(foe)}"
    alerted = struck.style is Style.STEALTHY or (struck.style is Style.QUIET_SHOT and wound is not Wound.NONE)
    may_shout = alerted and not struck.down and not (foe and foe.kind is Kind.NINJA)
    shout = f"{called(foe) if foe else 'the target'} may raise the alarm"
    if follows := ["that is noise"] * struck.noisy + [shout] * may_shout:
        yield listed(follows)
    elif not struck.down:
        yield "No noise"
