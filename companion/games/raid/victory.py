"""Who has won. It is worked out from the state, so a correction can reopen a game."""

from typing import Literal

from msgspec import Struct

from companion.games.raid.state import Kind, Raid, Result

MISSION_POINTS = 6


class Match(Struct, frozen=True):
    """Player one attacks in the first game. The scores are games won, or points in that variation."""

    player_one: int
    player_two: int
    winner: Literal["player one", "player two", "draw"]


class Verdict(Struct, frozen=True):
    outcome: Literal["attacker", "defender", "draw"]
    points: dict[str, int] | None
    match: Match | None


def result(raid: Raid) -> Result | None:
    """None while the game goes on."""
    if raid.declared:
        return Result(raid.declared == "attacker", _ninjas_killed(raid))
    accomplished = _accomplished(raid)
    return Result(accomplished, _ninjas_killed(raid)) if accomplished or not _attackers_left(raid) else None


def points(raid: Raid) -> dict[str, int] | None:
    attacker, defender = _scores(result(raid) or Result(False, _ninjas_killed(raid)), by_points=True)
    return {"attacker": attacker, "defender": defender} if raid.terms.points else None


def verdict(raid: Raid) -> Verdict | None:
    if (ended := result(raid)) is None:
        return None
    attacker, defender = _scores(ended, by_points=raid.terms.points)
    match = None
    if raid.first_game:
        one, two = _scores(raid.first_game, by_points=raid.terms.points)
        one, two = one + defender, two + attacker
        match = Match(one, two, "draw" if one == two else "player one" if one > two else "player two")
    if attacker == defender:
        return Verdict(raid.declared or "draw", points(raid), match)
    return Verdict("attacker" if attacker > defender else "defender", points(raid), match)


def _scores(ended: Result, *, by_points: bool) -> tuple[int, int]:
    """The attacker's, then the defender's."""
    if by_points:
        return MISSION_POINTS * ended.accomplished, ended.ninjas_killed
    return (1, 0) if ended.accomplished else (0, 1)


def _accomplished(raid: Raid) -> bool:
    if raid.terms.mission == "theft":
        return any(ninja.escaped and ninja.number == raid.bearer for ninja in raid.ninjas)
    return any(figure.kind is Kind.DAIMYO and figure.out for figure in raid.figures)


def _attackers_left(raid: Raid) -> bool:
    fallen = {figure.number for figure in raid.figures if figure.kind is Kind.SAMURAI and figure.out}
    infiltrator_left = raid.infiltrator is not None and raid.infiltrator not in fallen
    return infiltrator_left or any(ninja.active for ninja in raid.ninjas)


def _ninjas_killed(raid: Raid) -> int:
    return sum(ninja.out for ninja in raid.ninjas)
