"""What must not reach the table, or the wrong phone."""

import io
import json
import random
import re

import pytest
from msgspec.structs import replace
from rich.console import Console

from companion.inputs import Source
from tests.furnished import furnished
from tests.runner import Sitting


def command(sitting, text):
    return sitting.table.grammar().read_command(text)[0]


def public(sitting):
    console = Console(file=io.StringIO(), width=78)
    ledger = sitting.table.ledger
    console.print(ledger.game.screen(sitting.table.view()))
    return json.dumps(sitting.lines) + console.file.getvalue() + repr(ledger.game.record(ledger.state))


@pytest.mark.parametrize("secret", ["You drowned the heir", "You drowned whoever joins the Kurama Shin Clan"])
def test_no_secret_reaches_the_table_even_when_it_is_out(secret):
    sitting = furnished("shinobigami").play(
        f"Sensei, Red Secret is {secret}",
        "Sensei, undo",
        "Sensei, redo",
        "Sensei, Green knows the Secret of Red",
        "Sensei, what does Green know",
        "Sensei, start the Climax",
        "Sensei, Red has a flashback",
    )
    assert not [word for word in ("drowned", "sold it", "sister", "Still Water") if word in public(sitting)]


def test_the_table_cannot_tell_one_plot_from_another_until_all_are_in():
    def shown(plot):
        lines = "Sensei, Red attacks Blue", f"Sensei, Red plots {plot}", "Sensei, undo", "Sensei, redo", "Sensei, score"
        sitting = furnished("shinobigami").play(*lines)
        return public(sitting), sitting.view("blue"), sitting.view("gm")

    assert shown("one") == shown("six")


def test_a_check_does_not_give_away_a_plot_that_was_chosen_unseen():
    sitting = furnished("shinobigami").play("Sensei, Red attacks Blue")
    sitting.table.take(replace(command(sitting, "Red plots six"), source=Source.PAGE, by="red"))
    sitting.play("Sensei, Red checks Blade with two three", "Sensei, reveal the Plots")
    assert sitting.events("rolled")[-1]["outcome"] == "success"
    assert sitting.state["combat"]["plots"] == {}
    assert sitting.play("yes").state["combat"]["plots"] == {"red": 6}


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("Red plots four", {"red", "gm"}),
        ("Abbot plots four", {"gm"}),
        ("Red forgets Blade", {"red", "gm", "table"}),
        ("Red knows the Secret of Blue", {"gm"}),
        ("Red claims the Secret of Blue", {"gm"}),
        ("Red tells Green the Secret of Blue", {"gm"}),
        ("Red tells Green the Location of Red", {"red", "gm", "table"}),
        ("Red Secret is none at all", {"gm"}),
        ("Abbot is a player", {"gm"}),
        ("reveal the Plots", {"gm", "table"}),
    ],
)
def test_which_seats_may_give_a_command(text, seats):
    sitting = furnished("shinobigami")
    table, given = sitting.play("Sensei, start combat" * ("lots" in text)).table, command(sitting, text)
    assert {seat for seat in ("table", *table.seats()) if not table.objection(seat, given)} == seats


def random_order(rng, players, serial):
    """A line, with what it means: whose text it writes, or who earns whose."""
    who, other = rng.sample(players, 2)
    fact, text = rng.choice(["Secret", "Ohgi"]), f"Text{serial}x"
    return rng.choice(
        [
            *[(f"{who} {fact} is {text}", ("new", who, fact, text))] * 3,
            *[(f"{who} knows the {fact} of {other}", ("earn", [who], other, fact))] * 2,
            (f"{who} seeks the Secret of {other} with Blade I rolled six and six", ("earn", [who], other, "Secret")),
            (f"{who} seeks the Secret of {other} with Blade I rolled one and two", None),
            (f"{who}'s Secret is out", ("earn", players, who, "Secret")),
            (f"{who} has a flashback", ("earn", players, who, "Secret")),
            (f"{who} has no Secret", ("new", who, "Secret", None)),
            (f"{who} does not know the {fact} of {other}", None),
            (rng.choice(["next scene", "end the session", "cycle one", "new game", "! restart"]), None),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_seat_ever_sees_a_text_that_it_did_not_earn(seed):
    """Who has earned which text is worked out here from the orders alone."""
    rng, players = random.Random(seed), ["red", "blue", "green"]
    sitting = Sitting("shinobigami").play(*(f"Sensei, {who} joins Oni" for who in players))
    latest, earned, seen = {}, {seat: set() for seat in (*players, "table")}, 0
    for serial in range(100):
        line, meaning = random_order(rng, players, serial)
        sitting.restart() if line == "! restart" else sitting.play(f"Sensei, {line}")
        if "flashback" in line:
            sitting.play("yes")
        match meaning:
            case "new", who, fact, text:
                latest[who, fact] = text
                earned[who].add(text)
            case "earn", seats, of, fact:
                for seat in seats:
                    earned[seat].add(latest.get((of, fact)))
        for seat, texts in earned.items():
            shown = set(re.findall(r"Text\d+x", repr(sitting.table.view(seat))))
            assert shown <= texts, (seat, line)
            seen += len(shown - {text for (who, _), text in latest.items() if who == seat})
    assert seen > 20, "the seats must get to see each other's texts"
    assert "Text" not in public(sitting)


def test_a_secret_that_a_file_changes_starts_unknown(tmp_path):
    sheet = tmp_path / "red.toml"
    sheet.write_text('name = "Heron"\nsecret = "You have a twin."\n')
    sitting = furnished("shinobigami").play("Sensei, Blue knows the Secret of Red", f"load {sheet}")
    assert [sitting.view(seat)["ninjas"]["red"]["secret"] for seat in ("red", "blue")] == ["You have a twin.", None]
