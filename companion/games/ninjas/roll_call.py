"""How an exam starts: the roll call, the custom start, and "start"."""

from companion.games.game import Moment
from companion.games.ninjas.setup import choose_front
from companion.games.ninjas.state import Exam, Phase
from companion.games.ninjas.tally import Throw
from companion.games.ninjas.umpire import ExamUmpire
from companion.inputs import Source

ROLL_CALL_S = 45.0
"""Colours further apart than this are story, not a roll call."""
ANSWER_S = 20.0


def awaits_roll_call(exam: Exam, moment: Moment) -> bool:
    return moment.restored or exam.phase is not Phase.PLAYING


def called_lately(exam: Exam, moment: Moment) -> dict[str, float]:
    return {ninja: at for ninja, at in exam.roll_call.items() if 0 <= moment.uptime_s - at <= ROLL_CALL_S}


def awaits_front(exam: Exam, moment: Moment) -> bool:
    return exam.asked_front_at is not None and 0 <= moment.uptime_s - exam.asked_front_at <= ANSWER_S


def join(umpire: ExamUmpire) -> None:
    """A colour shouted by itself. Once a star has been thrown, it is more likely story than a new player."""
    exam, moment = umpire.state, umpire.moment
    if moment.paused and not moment.restored:
        return
    if not awaits_roll_call(exam, moment):
        if not exam.has_thrown and umpire.who not in exam.players:
            umpire.welcome(umpire.who)
    elif awaits_front(exam, moment):
        choose_front(umpire)
    else:
        _answer(umpire)


def _answer(umpire: ExamUmpire) -> None:
    exam, who, source = umpire.state, umpire.who, umpire.command.source
    umpire.note(roll_call=called_lately(exam, umpire.moment) | {who: umpire.moment.uptime_s})
    if umpire.state.roll_call.keys() >= {*exam.needed_to_start} or umpire.args.get("confirmed"):
        if exam.phase is Phase.PLAYING:
            if source is not Source.PAGE:  # each page has asked its own player
                umpire.confirm("drop_paused")
            umpire.tell("put_away")
        begin(umpire, only_those_called=True)
        return
    umpire.minor = True
    umpire.tell("called")
    if source is Source.BUTTON and exam.keeping_until_s is not None and who in exam.players:
        umpire.keep_aside(Throw("point", umpire.call_s, who, sure=True, counted=exam.terms.has("stars")))


def place(umpire: ExamUmpire) -> None:
    """After the end it may be talk, so only the answer opens the next exam."""
    if umpire.moment.paused or umpire.state.phase is Phase.PLAYING or umpire.state.seems_in_play(umpire.moment.clock_s):
        return
    umpire.minor = True
    umpire.note(asked_front_at=umpire.moment.uptime_s)
    umpire.tell("asked_front")


def start(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.PLAYING:
        umpire.refuse("paused" if umpire.moment.paused else "already_started")
    umpire.confirm_leaving()
    begin(umpire)


def begin(umpire: ExamUmpire, *, only_those_called: bool = False) -> None:
    called = called_lately(umpire.state, umpire.moment)
    if umpire.state.phase is not Phase.ROLL_CALL:
        umpire.next_exam(umpire.state.needed_to_start if only_those_called else umpire.state.staying)
    exam = umpire.state = umpire.state.started(0.0 if umpire.fresh else umpire.moment.clock_s)
    umpire.tell("started", front=exam.best.front, length_s=exam.terms.minutes * 60 if exam.terms.has("timer") else None)
    umpire.welcome(*(ninja for ninja in called if ninja not in exam.players))
