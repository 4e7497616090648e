"""What can sensibly be done in the exam now. A ninja's own seat is offered only what the rules allow that ninja."""

from collections.abc import Iterator

from companion.games.game import Moment
from companion.games.ninjas.options import STANDARD_ROLES, Options
from companion.games.ninjas.rules import awaits_roll_call, called_lately
from companion.games.ninjas.state import MAIN_COLOURS, Exam, Outcome, Phase
from companion.games.ninjas.tally import Down, Throw
from companion.games.offer import Offer, Rank, offer, offers
from companion.inputs import COLOURS


def offers_for(exam: Exam, options: Options, seat: str, moment: Moment) -> Iterator[Offer]:
    if awaits_roll_call(exam, moment):
        yield from _roll_call(exam, seat, moment)
    elif not moment.paused:
        yield from _shouts(exam, options, seat)
    yield from _terms(exam)
    if exam.phase is not Phase.ROLL_CALL:
        yield from _corrections(exam)


def _roll_call(exam: Exam, seat: str, moment: Moment) -> Iterator[Offer]:
    if exam.asked_front_at is not None:
        yield offer("set_front", Rank.DUE, who=exam.players)
    called = called_lately(exam, moment)
    for colour in [seat] if seat in COLOURS else COLOURS:
        if colour not in called:
            due = colour in MAIN_COLOURS and exam.phase is not Phase.ENDING
            yield offer("join", Rank.DUE if due else Rank.RARE, f"{colour.title()}!", colour, who=colour)
    if not moment.paused:
        yield offer("start")
        yield offer("place", Rank.RARE)


def _shouts(exam: Exam, options: Options, seat: str) -> Iterator[Offer]:
    best, has = exam.best, exam.terms.has
    ninjas = [seat] if seat in exam.players else exam.players
    if best.front in ninjas:
        for other in (each for each in exam.players if each != best.front):
            due = exam.must_tag or (has("swapping") and has("stars") and not best.stars[other])
            yield offer("front", Rank.DUE if due else Rank.USUAL, f"{other.title()}, Front!", other, who=other)
    behind = [each for each in ninjas if each != best.front]
    throwers = [each for each in behind if best.stars[each] or not has("stars")]
    if throwers:
        yield from offers(Rank.USUAL, "point" if has("roles") else "point problem")
    for ninja in throwers if has("roles") else ():
        if role := options.all_roles.get(exam.roles[ninja] or ""):
            label = f"{role.call or role.name}!"
            standard = role in STANDARD_ROLES
            yield (
                offer(role.key, about=ninja)
                if standard
                else offer("role_call", Rank.USUAL, label, ninja, role=role.key)
            )
    if behind != throwers:
        yield offer("down")
    if ((has("roles") and exam.holder("goal")) or best.front) in ninjas:
        yield offer("pass")
    if not exam.has_thrown:
        yield offer("join", Rank.RARE, who=[each for each in COLOURS if each not in exam.players])


def _terms(exam: Exam) -> Iterator[Offer]:
    rank = Rank.RARE if exam.phase is Phase.PLAYING else Rank.USUAL
    yield from offers(rank, "level minutes")
    yield offer("switch", Rank.RARE)
    yield offer("set_front", Rank.RARE, who=exam.players)
    if exam.terms.has("roles"):
        yield offer("assign", rank, who=exam.players)
        yield from offers(Rank.RARE, "roles explain")
    if exam.terms.has("timer") and exam.outcome is not Outcome.PASSED:
        yield offer("add_minutes", Rank.RARE)
        if exam.outcome is None:
            yield offer("cut_minutes", Rank.RARE)
        if exam.phase is not Phase.ROLL_CALL:
            yield offer("restart_clock", Rank.RARE)


def _corrections(exam: Exam) -> Iterator[Offer]:
    kinds = {call.kind if isinstance(call, Throw) else "down" for call in exam.calls if isinstance(call, Throw | Down)}
    if kinds:
        yield offer("that_was", Rank.RARE, who=exam.players)
        places = range(1, len(exam.recent) + 1)
        yield offer("strike", Rank.RARE, place=places)
        yield offer("credit", Rank.RARE, place=places, who=exam.players)
    kinds |= {"swap" for throw in exam.throws if throw.swapped}
    if exam.outcome is Outcome.PASSED:
        kinds.add("pass")
    else:
        yield offer("we_passed", Rank.RARE)
    yield offer("cancel", Rank.RARE, kind=sorted(kinds), role=sorted(kinds))
    if exam.terms.has("stars"):
        yield from offers(Rank.RARE, "set_stars set_thrown", who=exam.players)
        yield offer("set_all_stars", Rank.RARE)
