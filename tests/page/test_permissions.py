"""A seat does only what is its own, however it asks: outright, by undo or redo, or by answering a question."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from companion.games.offer import ANYONE, Rank
from companion.journal import Kind
from companion.table import offering
from tests.furnished import GAMES, SETTINGS

PARTY = tuple(f"Sensei, {line}" for line in ("Red joins Kurama", "Blue joins Oni", "Blue Secret is The north gate"))
OPENINGS = {
    "ninjas": ["Sensei, start"],
    "shinobishonen": [],
    "shinobigami": [*PARTY, "Sensei, Red has two luck gear", "Sensei, Blue has two luck gear"],
    "raid": ["Sensei, place the Daimyo in the shrine"],
}
ROUNDS = 60


def test_a_secret_that_was_taken_back_stays_back(pages):
    master, red, table = pages("shinobigami").play(*PARTY).open("gm", "red", "table")
    assert master.insist("know", who="red", fact="secret", other="blue") is None
    assert master.tap("unknow", who="red", fact="secret", other="blue") is None
    assert all(page.tell("undo") for page in (red, table))
    assert red.view["ninjas"]["blue"]["secret"] is None


def test_a_spoken_undo_of_a_secret_is_not_redone_from_a_page(pages):
    table = pages("shinobigami").play(*PARTY, "Sensei, Red knows the Secret of Blue", "Sensei, undo")
    red, page = table.open("red", "table")
    assert all(each.tell("redo") for each in (red, page))
    assert red.view["ninjas"]["blue"]["secret"] is None


def test_a_gift_is_of_gear_in_hand_and_only_the_giver_takes_it_back(pages):
    box = pages("shinobigami").play(*OPENINGS["shinobigami"])
    (red, blue), before = box.open("red", "blue"), box.table.ledger.state
    assert red.tell("Red gives Blue healing gear")
    assert red.tell("Red gives Blue luck gear") is None
    assert blue.tell("undo")
    assert red.tell("undo") is None
    assert box.table.ledger.state == before
    assert red.tell("Red gives Blue luck gear") is blue.tell("Blue gives Red luck gear") is None
    assert red.tell("undo")


def test_a_seat_does_not_undo_its_own_roll_to_try_again(pages):
    red, table = pages("shinobigami", dice=[1, 2]).play(*PARTY, "Sensei, next scene").open("red", "table")
    assert red.tap("seek", who="red", fact="secret", other="blue", skill="bluff") is None
    assert "The dice have been seen" in red.tell("undo")
    assert table.tell("undo") is None


def test_a_plot_can_be_changed_until_the_others_are_seen(pages):
    red, blue, table = pages("shinobigami").play(*PARTY, "Sensei, Red attacks Blue").open("red", "blue", "table")
    assert [red.tell(line) for line in ("Red plots one", "undo", "redo", "Red plots two")] == [None] * 4
    assert blue.tell("undo")
    assert blue.tell("Blue plots six") is None
    assert all([blue.tell("undo"), table.tell("undo"), blue.tell("Blue plots two"), blue.tell("next round")])
    assert table.view["combat"]["plots"] == {"red": 2, "blue": 6}


@pytest.mark.parametrize("line", ["reroll", "I meant Blade", "end the session", "start the Climax", "Blue joins Otogi"])
def test_a_player_leaves_the_others_and_the_session_alone(pages, line):
    table = pages("shinobigami").play(*OPENINGS["shinobigami"], "Sensei, Blue checks Speed with three and four")
    (red,) = table.open("red")
    before = red.view
    assert red.tell(line) == "That is for another seat to do."
    assert red.view == before


def test_joining_under_a_name_in_use_is_refused(pages):
    table, master = pages("shinobigami").play(*PARTY).open("table", "gm")
    refusals = {each.tap("join_by_name", name="red", clan="oni") for each in (table, master)}
    assert refusals | {table.tell("Red joins Oni")} == {"Red is playing already. Choose another name."}
    assert table.view["ninjas"]["red"]["clan"] == "kurama"


@pytest.mark.parametrize(
    "line", ["place at random", "undo", "start", "ninja enters the garden", "noise in the garden", "ninja one is dead"]
)
def test_the_attacker_neither_touches_the_placement_nor_starts_on_half_a_force(pages, line):
    attacker, defender, table = pages("raid").open("attacker", "defender", "table")
    defender.tap("place", kind="daimyo", space="shrine")
    before = defender.view
    assert attacker.tell(line)
    assert line == "start" or table.tell(line)
    assert defender.view == before


def test_a_question_is_answered_by_the_one_it_was_put_to(pages):
    table = pages("raid").play("Sensei, start")
    attacker, defender = table.open("attacker", "defender")
    attacker.tap("enter", kind="ninja", pace="walking", space="shrine")
    assert defender.tell("yes") == defender.tell("no") == "That question is for someone else."
    assert ("yes" in attacker.calls, "yes" in defender.calls) == (True, False)
    assert attacker.tap("yes") is None
    table.play("Sensei, shut down")
    assert attacker.tell("yes") == "That question is for someone else."


@pytest.mark.parametrize("line", ["start", "level three", "Place", "Blue is Goal", "redo"])
def test_a_seat_opens_no_other_game(pages, line):
    table = pages(started=True).play("Point", "Sensei, we passed", "Sensei, play raid", "Sensei, undo")
    (red,) = table.open("red")
    assert red.tell(line)
    assert (red.frame["game"], red.view["outcome"]) == ("ninjas", "passed")


# The property. What is a seat's own is stated here by effects alone, and owes nothing to the games' own checks.


def _exam(seat, before, after, command):
    if command.call in ("front", "point", "problem", "goal", "enemy", "cheat", "role_call", "down"):
        thrown = {who: after.best.thrown[who] - count for who, count in before.best.thrown.items()}
        assert after.best.front == before.best.front or before.best.front == seat
        assert thrown.get(seat, 0) == sum(thrown.values()) or len(before.tallies) > 1


def _session(seat, before, after, command):
    if seat == "gm":
        return
    assert (after.phase == "ended") <= (before.phase == "ended")
    for who in before.ninjas.keys() - {seat}:
        old, new = before.ninjas[who], after.ninjas[who]
        lasting = ("name", "clan", "skills", "ninpo", "ohgi", "secret", "mission", "merit", "game_master")
        assert [getattr(old, line) for line in lasting] == [getattr(new, line) for line in lasting]
        fumbled = after.last and after.last.outcome == "fumble" and after.last.check.who == who
        lost = Counter(old.gear) - Counter(new.gear)
        regained = Counter(after.ninjas[seat].gear) - Counter(before.ninjas[seat].gear) if lost else Counter()
        # A gift can be undone like any other slip, and only while it is the last step: `attempt` checks whose it was.
        gift_undone = command.call == "undo" and lost.total() == 1 and lost == regained
        assert not lost or fumbled or gift_undone
        found = after.knows(seat, "secret", who) > before.knows(seat, "secret", who)
        assert not found or command.call in ("seek", "claim", "roll_2d6", "reroll", "meant")
    if after.last and after.last != before.last and after.last.check.who != seat and command.call != "undo":
        assert after.ninjas[seat].gear != before.ninjas[seat].gear, "only jinx gear touches another's check"
    old, new = before.fight, after.fight
    if old and new and old.round == new.round:
        assert all(new.plots[who] == plot for who, plot in old.plots.items() if who != seat or old.revealed)
        assert new.revealed >= old.revealed


def _raid(seat, before, after, command):
    def hidden(raid):
        return sorted((each.kind, each.space) for each in raid.defenders)

    if seat == "attacker" and before.defenders and not before.under_way:
        assert hidden(after) == hidden(before)
        assert before.seed or not after.under_way
    assert {*before.revealed} <= {*after.revealed}
    assert after.declared in (before.declared, None) or after.declared != seat or command.call in ("undo", "redo")


def _story(seat, before, after, command):
    assert [each.number for each in after.stories] == [each.number for each in before.stories]


OWN = {"ninjas": _exam, "shinobigami": _session, "raid": _raid, "shinobishonen": _story}


def needs(offer):
    return {slot.name for slot in offer.slots if not slot.optional}


def some_command(table, offers, rng):
    offer = rng.choice(offers)
    values = {}
    for slot in offering.missing(table.grammar(), offer, {}):
        value = rng.choice(slot.choices[:3]).value if slot.choices else "Rain"
        values[slot.name] = [value] * 3 if slot.many else value
    return offering.command(table.grammar(), offer, values)


def attempt(box, page, line, authors):
    """Send a line from a seat, and check what came of it. `authors` has the seat that made each step."""
    ledger, seat = box.table.ledger, box.keys.seat_of(page.key)
    if seat is None:
        return "unseated"
    before, asked = ledger.here, box.table.announcer.question
    refusal, after = page.tell(line), ledger.here
    if after.entry.seq == before.entry.seq:
        return "refused" if refusal else "idle"
    assert refusal is None
    assert line != "yes" or asked.yes.by in (None, seat)
    if after.sitting.id != before.sitting.id:
        assert after.entry.command.call == "join", line
        return "taken"
    if after.entry.kind is Kind.STEP:
        authors[after.entry.undo_to] = seat
    elif after.entry.kind is not Kind.MINOR:
        assert authors.get((before if after.entry.kind is Kind.UNDO else after).entry.undo_to) == seat, line
    OWN[ledger.name](seat, before.state, after.state, after.entry.command)
    return "taken"


@pytest.mark.parametrize("game", GAMES)
def test_no_seat_does_what_is_anothers(pages, game, monkeypatch):
    rng = random.Random(14)
    monkeypatch.setattr("companion.table.roller.randbelow", rng.randrange)
    monkeypatch.setattr("companion.page.host.Host.publish", lambda host: None)  # no frame is read here
    box = pages(game, settings=SETTINGS).play(*OPENINGS[game])
    table = box.table
    table.box.power_off = lambda: pytest.fail("a seat shut the box down")
    phones = box.open(*table.seats())
    authors, outcomes = {}, Counter()
    for _ in range(ROUNDS):
        # Play moves on by voice. Then each seat tries anything that can be said, and each way round a refusal.
        moving = [each for each in table.offers(ANYONE) if each.rank <= Rank.USUAL and each.kind != "grave"]
        moving = [each for each in moving if each.rank is Rank.DUE or not each.common]
        due = [each for each in moving if each.rank is Rank.DUE]
        if moving and (spoken := some_command(table, due if due and rng.random() < 0.5 else moving, rng)):
            asked, step = table.announcer.question, table.ledger.here.entry.seq
            table.take(replace(spoken, by=None))
            if spoken.call == "yes" and asked and asked.yes:  # an order that is confirmed aloud is still its seat's
                authors[step] = asked.yes.by
        if rng.random() < 0.1:
            box.sitting.play(rng.choice(["Sensei, undo", "Sensei, shut down"]))
        anything = table.offers(ANYONE)
        nameless = [each for each in anything if not each.common and not each.args and "who" not in needs(each)]
        for page in phones:
            tries = [some_command(table, offers, rng) for offers in (anything, nameless)]
            for line in (*(each.text for each in tries if each), rng.choice(["yes", "undo", "redo"])):
                outcomes[attempt(box, page, line, authors)] += 1
    assert min(outcomes["taken"], outcomes["refused"]) > ROUNDS / 5
