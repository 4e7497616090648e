"""Who is in the exam. Ninjas join and leave at any time, by voice, by button or by taking a seat on a phone."""

from itertools import takewhile

from companion.games.ninjas.roll_call import awaits_roll_call, join
from companion.games.ninjas.state import FEWEST_PLAYERS, Exam, Phase
from companion.games.ninjas.tally import Correction, Throw
from companion.games.ninjas.umpire import ExamUmpire
from companion.inputs import COLOURS, Command, Source


def add_player(umpire: ExamUmpire) -> None:
    if umpire.who not in umpire.state.staying:
        umpire.move_on_if_over()
        umpire.welcome(umpire.who)
    elif awaits_roll_call(umpire.state, umpire.moment):
        join(umpire)
    else:
        umpire.refuse("already_playing", who=umpire.who)


def team_size(umpire: ExamUmpire) -> None:
    """More players take the free colours in order. With fewer, only the table knows who has gone."""
    size, players = umpire.args["size"], umpire.state.staying
    if not FEWEST_PLAYERS <= size <= len(COLOURS):
        umpire.refuse("team_limits", fewest=FEWEST_PLAYERS, most=len(COLOURS))
    if size <= len(players):
        umpire.refuse("team_is", players=players, too_many=size < len(players))
    umpire.move_on_if_over()
    free = [colour for colour in COLOURS if colour not in umpire.state.players]
    umpire.welcome(*free[: size - len(umpire.state.players)])


def leave(umpire: ExamUmpire) -> None:
    exam, who = umpire.state, umpire.who
    team = exam.staying if exam.outcome else exam.players
    if who not in team:
        umpire.refuse("not_playing", who=who)
    if len(team) <= FEWEST_PLAYERS:
        umpire.refuse("too_few")
    umpire.note(gone=(*exam.gone, who))
    if exam.outcome:
        umpire.tell("leaves_after", who=who)
    else:
        remove(umpire, umpire.who)


def sit(umpire: ExamUmpire) -> None:
    """A phone has taken the seat of a ninja who is not in the exam."""
    umpire.minor = True
    umpire.note(by_phone=(*umpire.state.by_phone, umpire.who))
    umpire.welcome(umpire.who)


def stand(umpire: ExamUmpire) -> None:
    """The phone has given the seat up again."""
    umpire.minor = True
    remove(umpire, umpire.who)


def remove(umpire: ExamUmpire, who: str) -> None:
    before = umpire.state
    umpire.enter(Correction(left=who))
    umpire.note(
        roll_call={ninja: at for ninja, at in before.roll_call.items() if ninja != who},
        by_phone=tuple(ninja for ninja in before.by_phone if ninja != who),
    )
    umpire.tell("left", who=who)
    if before.best.front == who:
        umpire.tell("front_is", who=umpire.state.best.front)
    if before.terms.has("roles"):
        umpire.tell_new_roles(before)
    if before.phase is Phase.PLAYING and before.terms.has("stars") and before.has_thrown:
        umpire.tell("stars_are", stars=umpire.state.best.stars)


def seating(exam: Exam, seat: str) -> Command | None:
    """A phone that is still open does not bring back a ninja who has said that they leave."""
    joins = seat not in exam.players and seat not in exam.gone and exam.outcome is None
    return Command("sit", {"who": seat}, by=seat, source=Source.PAGE) if joins else None


def unseating(exam: Exam, seat: str) -> Command | None:
    """After a throw the ninja stays, since a seat is also freed when a phone's battery dies."""
    since = takewhile(lambda call: not isinstance(call, Correction) or call.joined != seat, reversed(exam.calls))
    has_played = any(isinstance(call, Throw) for call in since)
    leaves = seat in exam.by_phone and not has_played and exam.outcome is None and len(exam.players) > FEWEST_PLAYERS
    return Command("stand", {"who": seat}, by=seat, source=Source.PAGE) if leaves else None


RULES = {rule.__name__: rule for rule in (add_player, team_size, leave, sit, stand)}
