"""Corrections to the figures, and to the calls from which they follow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from companion.games.ninjas.ending import reopen
from companion.games.ninjas.scoresheet import BLANK, enter, likeliest_tallies, replay
from companion.games.ninjas.state import Outcome
from companion.games.ninjas.tally import STARS_EACH, Call, Correction, Down, Shout, Throw
from companion.games.ninjas.umpire import ExamUmpire
from companion.words import words

UNSIGNED = ("point", "problem")
RECENT_CALLS, RECENT_S = 3, 30.0
"""How far back "that was Green" looks for a call that named no thrower."""


def set_stars(umpire: ExamUmpire) -> None:
    umpire.expect_player()
    count = umpire.args.get("count", 0)
    _count_stars(umpire, {umpire.who: count}, count <= STARS_EACH * len(umpire.state.players))


def set_all_stars(umpire: ExamUmpire) -> None:
    counts, players = umpire.args["stars"], umpire.state.players
    adds_up = len(counts) == len(players) and sum(counts) == STARS_EACH * len(players)
    _count_stars(umpire, dict(zip(players, counts, strict=False)), adds_up)


def _count_stars(umpire: ExamUmpire, stars: dict[str, int], adds_up: bool) -> None:
    if not umpire.state.terms.has("stars"):
        umpire.refuse("no_stars")
    if not adds_up:
        umpire.refuse(
            "stars_do_not_add_up", players=len(umpire.state.players), stars=STARS_EACH * len(umpire.state.players)
        )
    umpire.enter(Correction(stars=stars))
    umpire.tell("stars_are", stars=umpire.state.best.stars)


def set_thrown(umpire: ExamUmpire) -> None:
    if umpire.who not in umpire.state.best.thrown:
        umpire.expect_player()
    if not umpire.state.terms.has("stars"):
        umpire.refuse("no_stars")
    umpire.enter(Correction(thrown={umpire.who: umpire.args["count"]}))
    umpire.tell("score_is", who=umpire.who, thrown=umpire.args["count"])


def that_was(umpire: ExamUmpire) -> None:
    recent = [*islice(umpire.state.latest(), RECENT_CALLS)] or umpire.refuse("no_throw")
    unsigned = (call for call in recent if call.kind in (*UNSIGNED, "down"))
    _credit(umpire, next((call for call in unsigned if recent[0].at_s - call.at_s <= RECENT_S), recent[0]))


def credit(umpire: ExamUmpire) -> None:
    _credit(umpire, _counted_back(umpire))


def credit_number(umpire: ExamUmpire) -> None:
    _credit(umpire, _numbered(umpire))


def cancel(umpire: ExamUmpire) -> None:
    exam, kind = umpire.state, umpire.args.get("kind") or umpire.args["role"]
    umpire.tell("cancelled", kind=kind, name=umpire.role_name(kind))
    if kind == "pass" and exam.outcome is Outcome.PASSED:
        reopen(umpire)
    elif kind == "swap" and (tag := next((call for call in reversed(exam.throws) if call.swapped), None)):
        _replay(umpire, (replace(tag, swapping=False) if each is tag else each for each in exam.calls))
    elif call := next((call for call in exam.latest() if call.kind == kind), None):
        _strike(umpire, call)
    else:
        umpire.refuse("nothing_to_cancel", kind=kind, name=umpire.role_name(kind))


def strike(umpire: ExamUmpire) -> None:
    _strike_out(umpire, _counted_back(umpire))


def strike_number(umpire: ExamUmpire) -> None:
    _strike_out(umpire, _numbered(umpire))


def _counted_back(umpire: ExamUmpire) -> Shout:
    return next(islice(umpire.state.latest(), umpire.args["place"] - 1, None), None) or umpire.refuse("no_throw")


def _numbered(umpire: ExamUmpire) -> Shout:
    """The number is free text, in figures or in words, since an exam has no last one."""
    said = words(umpire.args["number"])
    return next((call for call in umpire.state.latest() if words(str(call.number)) == said), None) or umpire.refuse(
        "no_throw"
    )


def _credit(umpire: ExamUmpire, call: Shout) -> None:
    if call.to == umpire.who:
        umpire.refuse("own_tag", who=umpire.who)
    calls = _with_player_at(umpire, call)
    umpire.tell("credited", who=umpire.who)
    credited = replace(call, by=umpire.who, sure=True)
    credited = replace(credited, missed=None) if isinstance(credited, Down) else credited
    _replay(umpire, (credited if each is call else each for each in calls))


def _with_player_at(umpire: ExamUmpire, call: Shout) -> Sequence[Call]:
    """The calls, with the ninja's join moved before this one if it came later. A newcomer may throw, then join."""
    at = umpire.state.calls.index(call)
    if umpire.who in replay(each for each in umpire.state.calls[:at] if isinstance(each, Correction)).roles:
        return umpire.state.calls
    if umpire.who in umpire.state.gone:
        umpire.refuse("was_not_playing", who=umpire.who)
    umpire.expect_player()
    earlier, later = umpire.state.calls[:at], [*umpire.state.calls[at:]]
    join = next(each for each in later if isinstance(each, Correction) and each.joined == umpire.who)
    later.remove(join)
    return *earlier, replace(join, at_s=call.at_s), *later


def _strike_out(umpire: ExamUmpire, call: Shout) -> None:
    umpire.tell("struck", kind=call.kind, name=umpire.role_name(call.kind))
    _strike(umpire, call)


def _strike(umpire: ExamUmpire, call: Shout) -> None:
    """A tag and its repeats are one call."""
    calls = umpire.state.calls
    tags = (each for each in calls if isinstance(each, Throw) and each.to and each.number > call.number)
    repeats = takewhile(lambda tag: tag.repeat, tags) if call.to else ()
    struck = {call.number, *(tag.number for tag in repeats)}
    _replay(umpire, (each for each in calls if isinstance(each, Correction) or each.number not in struck))
    _restore_pass(umpire)


def _restore_pass(umpire: ExamUmpire) -> None:
    """A Pass stands again once every throw after it has been struck."""
    exam = umpire.state
    if exam.overturned and all(throw.number <= exam.overturned[1] for throw in exam.throws):
        umpire.state = replace(exam.passed(exam.overturned[0], umpire.moment.clock_s), overturned=None)
        umpire.tell("pass_stands")


def _replay(umpire: ExamUmpire, calls: Iterable[Call]) -> None:
    """Play the corrected calls from the start, and say whatever else the table would not expect to have changed."""
    before, corrected = umpire.state, [*calls]
    umpire.state = before.replayed(corrected)
    if any(map(_no_longer_down, corrected, umpire.state.calls)):
        _strike_untrue_whispers(umpire, corrected, before.calls)
    after = umpire.state
    if after.best.missed_tags > before.best.missed_tags:
        umpire.tell("tag_assumed", front=after.best.front)
    elif after.best.front != before.best.front and not after.outcome:
        umpire.tell("front_is", who=after.best.front)
    umpire.tell_new_roles(before)
    if after.outcome and after.best.thrown != before.best.thrown:
        umpire.tell("scores_are", score=after.score, thrown=after.best.thrown)


def _no_longer_down(was: Call, now: Call) -> bool:
    return isinstance(was, Down) and isinstance(now, Down) and was.missed == 0 and bool(now.missed)


def _strike_untrue_whispers(umpire: ExamUmpire, calls: Sequence[Call], uncorrected: Sequence[Call]) -> None:
    """A ninja who gets a star back would not have said "Ninja Down". If that call stayed, it would take the star."""
    sheet, struck = BLANK, []
    for call in _with_throwers_named(calls, uncorrected):
        entered = enter(sheet, call)
        if isinstance(call, Down) and _no_longer_down(call, entered.calls[-1]):
            struck.append(call)
        else:
            sheet = entered
    heard_rightly = {call.shout: "down" for call in struck if call.shout}
    umpire.note(other_shouts=umpire.state.other_shouts | heard_rightly, **sheet._asdict())
    if struck:
        umpire.tell("whispers_struck", count=len(struck))


def _with_throwers_named(calls: Sequence[Call], uncorrected: Sequence[Call]) -> Iterator[Call]:
    """The whispers showed whose the Points before them were. Write that into the Points, so that it is not lost."""
    tallies = zip(uncorrected, likeliest_tallies(uncorrected), strict=True)
    throwers = {call.number: tally.last_thrower for call, tally in tallies if isinstance(call, Throw)}
    last_whisper = max(call.number for call in calls if isinstance(call, Down))
    for call in calls:
        if isinstance(call, Throw) and call.kind in UNSIGNED and not call.sure and call.number < last_whisper:
            yield replace(call, by=throwers[call.number])
        else:
            yield call
