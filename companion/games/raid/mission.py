"""The prize, the caskets, the infiltrator, and going on from one game to the next."""

from msgspec.structs import replace

from companion.games.raid import victory
from companion.games.raid.options import Options
from companion.games.raid.setup import ensure_begun
from companion.games.raid.state import NINJAS, Kind, Raid, Result, starting_ninjas
from companion.games.raid.umpire import RaidUmpire


def take_prize(umpire: RaidUmpire) -> None:
    ensure_begun(umpire)
    raid = umpire.state
    carried_in = [each.space for each in raid.ninjas if each.number == raid.bearer]
    space = carried_in[0] if carried_in else raid.prize
    if raid.terms.mission != "theft" or (space and not carried_in and raid.blinded(space)):
        umpire.refuse("no_prize")
    ninja = umpire.note_figure(umpire.ninja_for(space), space=space)
    umpire.note(bearer=ninja.number, prize=None)
    umpire.tell("prize_taken", ninja=ninja)


def escape(umpire: RaidUmpire) -> None:
    """With no number, it is the ninja with the prize."""
    ensure_begun(umpire)
    if umpire.state.bearer:
        umpire.command = replace(umpire.command, args={"number": umpire.state.bearer} | umpire.args)
    umpire.tell("stands", figure=umpire.note_figure(umpire.ninja_for(umpire.state.scene), escaped=True, space=None))


def empty_casket(umpire: RaidUmpire) -> None:
    ensure_begun(umpire)
    raid, space = umpire.state, umpire.args.get("space")
    full = [each for each in raid.caskets if each.emptied_on is None and not raid.blinded(each.space)]
    full = [each for each in full if raid.terms.caskets and space in (None, each.space)]
    if len(full) != 1:
        umpire.refuse("which_one" if full else "no_casket")
    umpire.note(caskets=tuple(replace(each, emptied_on=raid.turn) if each in full else each for each in raid.caskets))
    umpire.tell("emptied", weapon=full[0].weapon)


def load_teppo(umpire: RaidUmpire) -> None:
    umpire.note(teppo_loaded=True)
    umpire.tell("teppo_loaded")


def unmask(umpire: RaidUmpire) -> None:
    ensure_begun(umpire)
    for index, each in umpire.state.in_sight().items():
        if (each.kind, each.number) == (Kind.SAMURAI, umpire.state.infiltrator) and each.awake and each.active:
            umpire.tell("unmasked", samurai=each, ninja=umpire.note_figure(index, kind=Kind.NINJA, number=NINJAS))
            umpire.note(infiltrator=None)
            return
    umpire.refuse("no_infiltrator")


def declare(umpire: RaidUmpire) -> None:
    umpire.note(declared=umpire.args["side"])
    umpire.tell("noted")


def switch_sides(umpire: RaidUmpire) -> None:
    if (result := victory.result(umpire.state)) is None:
        umpire.refuse("not_over")
    if umpire.state.first_game:
        umpire.refuse("match_over")
    umpire.state, umpire.fresh = _next_game(umpire.state, umpire.options, result), True
    umpire.tell("sides_switched")


def new_match(umpire: RaidUmpire) -> None:
    umpire.state, umpire.fresh = _next_game(umpire.state, umpire.options, None), True
    umpire.tell("new_match")


def game_after(previous: Raid, options: Options) -> Raid:
    """A finished first game leads to the second, and an unfinished one is played again."""
    result = victory.result(previous)
    if result is None:
        return _next_game(previous, options, previous.first_game)
    return _next_game(previous, options, None if previous.first_game else result)


def _next_game(previous: Raid, options: Options, first_game: Result | None) -> Raid:
    """The same manor, and the same terms unless the settings have changed."""
    terms = previous.terms if previous.usual_terms == options.terms else options.terms
    return Raid(previous.manor, terms, options.terms, starting_ninjas(terms), first_game)
