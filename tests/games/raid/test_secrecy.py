"""Two manors that differ only behind their blinds must look and sound the same."""

import io
import random

import msgspec
import pytest
import tomlkit
from rich.console import Console

from companion.games.raid.manor import WILLOW_MANOR
from companion.inputs import Command
from tests.runner import Sitting

MANOR = WILLOW_MANOR
OUTSIDE = [name for name in MANOR.spaces if name not in MANOR.rooms]
LINES = """\
noise in the {any}
alarm in the {any}
ninja enters the {open}
ninja two runs into the {open}
unblind the {open} now
who is in the {any}
kill a sleeper in the {any}
kill the Daimyo
attack the {kind} in the {any}
sneak attack on samurai {number}
blowpipe at civilian {number}
samurai {number} moves to the {any}
the {kind} in the {any} is awake
move the guard in the {any}
sentry roll
open the casket in the {any}
ninja takes the prize
reveal the infiltrator
mark a {kind} in the {any} awake
remove a {kind} from the {any}
place a {kind} in the {any}
awake roll for three
priority
score
undo
redo""".splitlines()


def placement(rng, shared, blinded):
    """A lawful one, with the rest of the forces, the prize and the caskets in the blinded rooms."""
    chamber, *others = rng.sample(blinded, len(blinded))
    quarters = others[: rng.randint(1, 2)]
    figures = {room: {"samurai": 0, "civilians": int(room in quarters)} for room in others}
    for room in rng.choices(quarters, k=9 - sum(each["samurai"] for each in shared.values())):
        figures[room]["samurai"] += 1
    figures[quarters[0]]["captain"] = 1
    figures[rng.choice(others)]["civilians"] += rng.randint(2, 4)
    groups = [*figures.items(), *shared.items(), (chamber, {"daimyo": 1, "wife": 1})]
    caskets = {room: rng.choice(["yumi", "teppo"]) for room in rng.sample(blinded, 2)}
    return {"prize": rng.choice(blinded), "caskets": caskets, "figures": dict(rng.sample(groups, len(groups)))}


def all_that_is_public(path, script, faces):
    sitting = Sitting("raid", dice=faces, settings='talk = "talkative"\n[raid]\ninfiltrator = true\nmission = "theft"')
    sitting.play(f"load {path}", "Sensei, start")
    ledger, console = sitting.table.ledger, Console(file=io.StringIO(), width=78)
    secrets, trail = sitting.view("defender"), []
    for line in script:
        sitting.play(line)
        trail.append((sitting.table.scene(), sitting.table.view("attacker"), ledger.here.sitting.record))
    console.print(ledger.game.screen(sitting.table.view()))
    public = sitting.lines, sitting.tones, sitting.notices, trail, len(sitting.faces), console.file.getvalue()
    return msgspec.to_builtins(public), secrets


@pytest.mark.parametrize("seed", range(8))
def test_public_output_does_not_depend_on_what_blinded_rooms_hold(seed, tmp_path):
    rng = random.Random(seed)
    rooms = rng.sample(MANOR.rooms, len(MANOR.rooms))
    opened, blinded = rooms[:3], rooms[3:]
    shared = {room: {"samurai": rng.randint(1, 2), "civilians": 1} for room in opened[:2]}
    shared["main gate"] = {"samurai": 1}
    script = []
    for _ in range(50):
        line = rng.choice(LINES).format(
            any=rng.choice([*MANOR.spaces]),
            open=rng.choice(opened * 2 + OUTSIDE),
            kind=rng.choice(["samurai", "samurai", "civilian", "captain"]),
            number=rng.randint(1, 4),
        )
        script += [f"Sensei, {line}", rng.choice(["yes", "yes", "press dice"])]
    faces = [rng.randint(1, 6) for _ in range(1000)]
    runs = []
    for name in ("one", "other"):
        path = tmp_path / f"{name}.toml"
        path.write_text(tomlkit.dumps(placement(rng, shared, blinded)), encoding="utf-8")
        runs.append(all_that_is_public(path, script, faces))
    (public, secrets), (other_public, other_secrets) = runs
    assert secrets != other_secrets
    assert any(line["event"] == "rolled" for line in public[0])
    assert public == other_public


def test_only_the_defender_may_give_private_commands():
    ledger = Sitting("raid").table.ledger
    place = Command("place", {"kind": "daimyo", "space": "shrine"})
    seats = ["table", *ledger.game.seats(ledger.state)]
    assert [seat for seat in seats if ledger.game.allows(ledger.state, seat, place)] == ["defender"]
