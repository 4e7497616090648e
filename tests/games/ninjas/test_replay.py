"""A corrected exam is the exam that the corrected calls give, when they are shouted at a new table."""

import json
import random

import pytest

from companion.inputs import COLOURS
from tests.runner import Sitting

NINJAS = ("red", "blue", "green")
COMPARED = ("stars", "thrown", "score", "front", "roles", "inherited", "outcome", "seconds_left")
ORDERS = ("Blue is Goal", "Green is Enemy", "Green is Front", "Red has one star", "swapping off", "swapping on")


def figures(sitting):
    state = sitting.state
    swaps = [throw.swapped for throw in sitting.table.ledger.state.throws if throw.swapped]
    return {name: state[name] for name in COMPARED} | {"swaps": swaps}


def any_line(rng):
    """Lawful or not, with its voice or without."""
    kind = rng.choices(["throw", "tag", "order"], [12, 5, 1])[0]
    if kind == "order":
        return "", f"Sensei, {rng.choice(ORDERS)}"
    shout = f"{rng.choice(NINJAS)} Front" if kind == "tag" else rng.choice(["Point", "Point", "Goal", "Enemy", "Cheat"])
    return rng.choice(["", "", *(ninja for ninja in NINJAS if ninja not in shout)]), shout


def shouted(lines, ending=()):
    sitting = Sitting(level=10, started=True)
    for by, words in lines:
        sitting.play("wait 5", *([f"{by}: {words}" if by else words] if words else []))
    return sitting.play(*ending)


@pytest.mark.parametrize("seed", range(8))
def test_any_calls_struck_or_credited_equal_a_replay(seed):
    rng = random.Random(seed)
    lines = [any_line(rng) for _ in range(30)]
    ending = rng.choice([(), ("Pass!", "wait 20")])
    sitting = shouted(lines, ending)
    numbered = dict(enumerate((at for at, (_, words) in enumerate(lines) if "Sensei" not in words), 1))
    for _ in range(3):
        number, who = rng.choice([*numbered]), rng.choice(NINJAS)
        words = lines[numbered[number]][1]
        if rng.random() < 0.5 or who in words:
            sitting.play(f"Sensei, strike out number {number}")
            lines[numbered.pop(number)] = "", ""
        else:
            sitting.play(f"Sensei, credit number {number} to {who}")
            lines[numbered[number]] = who, words
        replayed = shouted(lines, ending)
        assert figures(sitting) == figures(replayed)
        assert sitting.table.ledger.here.sitting.record == replayed.table.ledger.here.sitting.record
        assert [call.number for call in sitting.table.ledger.state.throws] == [*numbered]


def changing_team(rng):
    """Lines in which ninjas come and go, each with the team at that point."""
    team, trap, lines = [*NINJAS], False, []
    while len(lines) < 40:
        kind, who = rng.choices(["throw", "tag", "team", "role"], [10, 5, 4, 1])[0], rng.choice(COLOURS)
        if kind == "team" and (who not in team or len(team) > 2):
            lines.append(("", f"Sensei, {who} {'leaves' if who in team else 'joins'}", team))
            team = [ninja for ninja in COLOURS if (ninja in team) != (ninja == who)]
        elif kind == "role":
            lines.append(("", "Sensei, drop the Trap Role" if trap else "Sensei, add a Role called Trap", team))
            trap = not trap
        else:
            calls = ["Point", "Goal", "Enemy", "Cheat", *["Trap"] * trap]
            shout = f"{rng.choice(team)} Front" if kind == "tag" else rng.choice(calls)
            lines.append((rng.choice(["", *(ninja for ninja in team if ninja not in shout)]), shout, team))
    return lines


@pytest.mark.parametrize("seed", range(5))
def test_so_do_they_while_ninjas_join_and_leave_and_roles_come_and_go(seed):
    rng = random.Random(seed)
    drawn = changing_team(rng)
    lines = [(by, words) for by, words, _ in drawn]
    sitting = shouted(lines)
    numbered = dict(enumerate((at for at, (_, words) in enumerate(lines) if "Sensei" not in words), 1))
    for _ in range(3):
        number = rng.choice([*numbered])
        _, words, team = drawn[numbered[number]]
        if rng.random() < 0.5 or (who := rng.choice(team)) in words:
            sitting.play(f"Sensei, strike out number {number}")
            lines[numbered.pop(number)] = "", ""
        else:
            sitting.play(f"Sensei, credit number {number} to {who}")
            lines[numbered[number]] = who, words
    state, exam = sitting.state, sitting.table.ledger.state
    assert figures(sitting) == figures(shouted(lines))
    assert (sum(state["stars"].values()), state["score"]) == (3 * len(state["stars"]), len(numbered))
    held = [role for ninja in exam.players for role in exam.roles_of(ninja)]
    assert len(held) == len({*held})


def play_lawfully(sitting, by, words):
    """A ninja whispers only when they have no star."""
    if words != "Ninja Down" or not sitting.state["stars"][by]:
        sitting.play("wait 5", f"{by}: {words}")


@pytest.mark.parametrize("seed", range(6))
def test_a_correction_before_a_whisper_equals_a_replay_in_which_only_the_starless_whisper(seed):
    rng, sitting, lines = random.Random(seed), Sitting(level=2, started=True), []
    while len(lines) < 30:
        front, stars = sitting.state["front"], sitting.state["stars"]
        behind = [ninja for ninja in NINJAS if ninja != front]
        by = rng.choice([ninja for ninja in behind if stars[ninja]] or [front])
        tags = by == front or (stars[front] > 4 and rng.random() < 0.4)
        said = [(front, f"{rng.choice(behind)} Front")] if tags else [(by, "Point")]
        said += [(by, "Ninja Down")] if not tags and stars[by] == 1 else []
        for line in said:
            play_lawfully(sitting, *line)
        lines += said
    whisper = rng.choice([at for at, (_, words) in enumerate(lines) if words == "Ninja Down"])
    at = rng.choice([at for at in range(whisper) if lines[at] == (lines[whisper][0], "Point")])
    sitting.play(f"Sensei, strike out number {at + 1}")
    replayed = Sitting(level=2, started=True)
    for line in lines[:at] + lines[at + 1 :]:
        play_lawfully(replayed, *line)
    listed = Sitting(level=2, started=True)  # the calls that the table now sees, shouted just as they stand
    for call in reversed([*sitting.table.ledger.state.latest()]):
        listed.play("wait 5", f"{call.by}: {lines[call.number - 1][1]}")
    for name in ("stars", "thrown", "front"):
        assert sitting.state[name] == replayed.state[name] == listed.state[name]


def test_the_first_call_of_a_long_exam_can_be_corrected_and_the_lines_do_not_grow():
    lap = ("Enemy!", "Blue, Front!", "Goal!", "Red, Front!")
    sitting = Sitting(started=True).play("green: Point!", *lap * 80)
    assert sitting.state["earlier"][-1] == ["Point!", "green", 1]
    sizes = [len(json.dumps(line)) for line in sitting.events("state")]
    assert sizes[-1] < sizes[20] * 1.1
    assert sitting.play("Sensei, strike out number one").state["thrown"] == {"red": 160, "blue": 160, "green": 0}
