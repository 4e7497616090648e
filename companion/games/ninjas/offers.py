"""What can sensibly be done in the exam now. A ninja's seat is offered only what is that ninja's own, and lawful."""

from collections.abc import Iterator, Sequence
from itertools import islice

from companion.games.game import Moment
from companion.games.ninjas.options import STANDARD_ROLES, Options
from companion.games.ninjas.roll_call import awaits_front, awaits_roll_call, called_lately
from companion.games.ninjas.state import FEWEST_PLAYERS, Exam, Outcome, Phase
from companion.games.ninjas.tally import Throw, maker_of
from companion.games.ninjas.view import RECENT_LISTED
from companion.games.offer import Offer, Rank, offer, offers, withheld
from companion.inputs import COLOURS

MOST_COUNTED_BACK = 99
DROPS_PAUSED = "This answers the roll call for a new exam. Once all have answered, the paused one is put away."
LEAVES = "Three stars leave the exam, and any others go to Front. The throws stay in the score."


def offers_for(exam: Exam, options: Options, seat: str, moment: Moment) -> Iterator[Offer]:
    if awaits_roll_call(exam, moment):
        yield from _roll_call(exam, seat, moment)
    elif not moment.paused:
        yield from _shouts(exam, options, seat)
    if exam.outcome is Outcome.PASSED and (seat in exam.players or seat not in COLOURS):
        yield offer("reopen", Rank.USUAL if exam.aside else Rank.RARE)
    if exam.terms.has("roles"):
        yield from offers(Rank.RARE, "roles explain")
    if seat in COLOURS:
        yield from _team(exam, [seat])
        yield from _own(exam, seat, moment)
        return
    yield from _terms(exam, moment)
    yield from _team(exam, COLOURS)
    yield from _house_rules(exam, options)
    if exam.phase is not Phase.ROLL_CALL:
        yield from _corrections(exam)


def _roll_call(exam: Exam, seat: str, moment: Moment) -> Iterator[Offer]:
    called, restored = called_lately(exam, moment), exam.phase is Phase.PLAYING
    for colour in [seat] if seat in COLOURS else COLOURS:
        if colour not in called:
            due = colour in exam.needed_to_start and exam.phase in (Phase.ROLL_CALL, Phase.OVER)
            answer = offer("join", Rank.DUE if due else Rank.RARE, f"{colour.title()}!", colour, who=colour)
            yield answer.warned(DROPS_PAUSED) if restored else answer
    if moment.paused or (seat in COLOURS and exam.outcome):  # only the whole roll call takes a seat to the next exam
        return
    yield offer("place", Rank.RARE)
    if awaits_front(exam, moment):
        yield offer("set_front", Rank.DUE, who=[each for each in exam.players if seat == each or seat not in COLOURS])
    if seat not in COLOURS:
        yield offer("start")


def _shouts(exam: Exam, options: Options, seat: str) -> Iterator[Offer]:
    best, has = exam.best, exam.terms.has
    ninjas = [each for each in exam.players if seat == each or seat not in COLOURS]
    if best.front in ninjas:
        for other in (each for each in exam.players if each != best.front):
            due = exam.must_tag or (has("swapping") and has("stars") and not best.stars[other])
            yield offer("front", Rank.DUE if due else Rank.USUAL, f"{other.title()}, Front!", other, who=other)
    behind = [each for each in ninjas if each != best.front]
    throwers = [each for each in behind if best.stars[each] or not has("stars")]
    if throwers:
        yield from offers(Rank.USUAL, "point" if has("roles") else "point problem")
    for ninja in throwers if has("roles") else ():
        for role in filter(None, map(options.all_roles.get, exam.roles_of(ninja))):
            label = f"{role.call or role.name}!"
            standard = role in STANDARD_ROLES
            yield (
                offer(role.key, about=ninja)
                if standard
                else offer("role_call", Rank.USUAL, label, ninja, role=role.key)
            )
    if any(each not in throwers and each not in best.whispered for each in behind):
        yield offer("down")
    if _passer(exam) in ninjas:
        yield offer("pass")


def _passer(exam: Exam) -> str:
    return (exam.terms.has("roles") and exam.holder("goal")) or exam.best.front


def _team(exam: Exam, colours: Sequence[str]) -> Iterator[Offer]:
    """After the end, the team of the next exam is for the table to choose."""
    if exam.outcome and len(colours) == 1:
        return
    yield offer("add_player", Rank.RARE, who=[each for each in colours if each not in exam.staying])
    if len(exam.staying) > FEWEST_PLAYERS:
        yield offer("leave", Rank.RARE, who=[each for each in colours if each in exam.staying]).warned(LEAVES)


def _house_rules(exam: Exam, options: Options) -> Iterator[Offer]:
    if exam.terms.has("roles"):
        yield offer("add_role", Rank.RARE, who=exam.players)
    yield offer("drop_role", Rank.RARE, role=[role.key for role in options.roles])
    if exam.terms.has("timer"):
        yield from offers(Rank.RARE, "set_warnings no_warnings" if options.warnings else "set_warnings")


def _own(exam: Exam, seat: str, moment: Moment) -> Iterator[Offer]:
    """What a ninja may do besides shouting, and why they may not shout what is another's."""
    if seat not in exam.players:
        return
    if seat in exam.without_role and exam.terms.has("roles") and not exam.outcome:
        yield offer("add_spare_roles", Rank.RARE)
    if exam.phase is Phase.ROLL_CALL:
        if seat == exam.best.front and exam.terms.has("roles"):
            yield offer("assign", who=exam.players)
        return
    recent = enumerate(islice(exam.latest(), RECENT_LISTED), 1)
    yield offer("strike", Rank.RARE, place=[place for place, call in recent if maker_of(call) == seat])
    if exam.terms.has("stars"):
        yield offer("set_thrown", Rank.RARE, who=[seat])
    if exam.phase is Phase.PLAYING and not moment.paused:
        yield from _reasons(exam, seat)


def _reasons(exam: Exam, seat: str) -> Iterator[Offer]:
    best, counting = exam.best, exam.terms.has("stars")
    if seat != (passer := _passer(exam)):
        yield from (withheld(call, f"It is for {passer.title()} to shout Pass.") for call in ("pass", "we_passed"))
    if seat != best.front:
        yield withheld("front", f"Only Front tags, and {best.front.title()} is Front.")
    if seat == best.front or (counting and not best.stars[seat]):
        reason = "Front throws a star only to tag." if seat == best.front else "You have no star to throw."
        yield from (withheld(call, reason) for call in ("point", "problem", "goal", "enemy", "cheat", "role_call"))
    if counting and best.stars[seat]:
        yield withheld("down", "You are not down while you have a star.")
    elif seat in best.whispered:
        yield withheld("down", "You have said that you are down.")


def _terms(exam: Exam, moment: Moment) -> Iterator[Offer]:
    rank = Rank.RARE if exam.phase is Phase.PLAYING else Rank.USUAL
    yield from offers(rank, "level minutes")
    yield offer("switch", Rank.RARE)
    if not awaits_front(exam, moment):
        yield offer("set_front", Rank.RARE, who=exam.players)
    if exam.terms.has("roles"):
        yield offer("assign", rank, who=exam.players)
    if exam.terms.has("timer") and exam.outcome is not Outcome.PASSED:
        yield offer("add_minutes", Rank.RARE)
        if exam.outcome is None:
            yield offer("cut_minutes", Rank.RARE)
        if exam.phase is not Phase.ROLL_CALL:
            yield offer("restart_clock", Rank.RARE)


def _corrections(exam: Exam) -> Iterator[Offer]:
    calls = [*exam.latest()]
    kinds = {call.kind for call in calls}
    if calls:
        places = range(1, min(len(calls), MOST_COUNTED_BACK) + 1)
        makers = exam.best.thrown  # it has those who have left too
        yield offer("that_was", Rank.RARE, who=makers)
        yield offer("strike_number", Rank.UNTIMELY)  # the list of calls gives these, so they need no form
        yield offer("credit_number", Rank.UNTIMELY, who=makers)
        yield offer("strike", Rank.RARE, place=places)
        yield offer("credit", Rank.RARE, place=places, who=makers)
    if any(isinstance(call, Throw) and call.swapped for call in calls):
        kinds.add("swap")
    if exam.outcome is Outcome.PASSED:
        kinds.add("pass")
    else:
        yield offer("we_passed", Rank.RARE)
    yield offer("cancel", Rank.RARE, kind=sorted(kinds), role=sorted(kinds))
    if exam.terms.has("stars"):
        yield from offers(Rank.RARE, "set_stars set_thrown", who=exam.players)
        yield offer("set_all_stars", Rank.RARE)
