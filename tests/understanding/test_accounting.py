"""Sensei acts only on a request whose every word it can place."""

import pytest

from companion.inputs import Command, Source, Speech

PARTY = "Red joins Kurama", "Blue joins Hirasaka"
RAID = "place at random", "start the raid"
TEN, PIZZA = "set a timer for ten minutes", "set a pizza timer for twenty minutes"


def tell(sitting, *lines):
    return sitting.play(*(line if line.startswith("wait") else f"Sensei, {line}" for line in lines))


def timers(sitting):
    return {each["name"]: None if each["paused"] else each["seconds_left"] for each in sitting.state["timers"]}


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ((TEN, "cancel the ten minute timer"), {}),
        ((TEN, "stop the ten minute timer"), {}),
        ((TEN, "pause the ten minute timer"), {"10 minute": None}),
        ((TEN, "how long is left on the ten minute timer"), {"10 minute": 600}),
        ((TEN, "timer status"), {"10 minute": 600}),
        ((TEN, "reduce the timer by five minutes"), {"10 minute": 300}),
        ((PIZZA, "cancel the twenty minute timer"), {}),
        ((PIZZA, "wait 60", "restart the pizza timer"), {"pizza": 1200}),
        ((PIZZA, "take 5 minutes off the pizza timer"), {"pizza": 900}),
        ((PIZZA, "take an hour off the pizza timer"), {"pizza": 1200}),
        ((PIZZA, "cancel the pasta timer"), {"pizza": 1200}),
        ((PIZZA, "turn off the timer"), {"pizza": 1200}),
        (("set a timer for 30 seconds", "add one minute to the thirty second timer"), {"30 second": 90}),
        (("set a timer", "ten minutes"), {"10 minute": 600}),
        (("set a tea timer for a minute", "wait 300", "add two minutes to the tea timer"), {"tea": 120}),
        (("set a tea timer for a minute", "wait 65", "stop the timer"), {}),
        (("set a tea timer for a minute", "wait 65", "pause the timer"), {}),
        (("start an egg timer for four minutes",), {"egg": 240}),
        (("a timer called pizza for ten minutes",), {"pizza": 600}),
        (("set a timer for 1/2 an hour",), {"30 minute": 1800}),
        (("set a timer for 3/4 hour",), {"45 minute": 2700}),
        (("set a timer for .5 hours",), {"30 minute": 1800}),
        (("set a 5 minute break timer",), {"break": 300}),
        (("set an alarm for 7:30",), {}),
        ((TEN, "end the ten minute countdown"), {}),
        ((TEN, "stop the countdown"), {}),
        ((TEN, "shorten it by two minutes"), {"10 minute": 480}),
        ((TEN, "pause all timers"), {"10 minute": None}),
        ((TEN, "cancel the timer in the kitchen"), {"10 minute": 600}),
    ],
)
def test_a_request_about_a_side_timer_leaves_the_exam_alone(sit, lines, left):
    sitting = tell(sit("ninjas", started=True), *lines)
    untouched = tell(sit("ninjas", started=True), *(line for line in lines if line.startswith("wait")))
    assert timers(sitting) == left
    assert sitting.state | {"timers": []} == untouched.state


@pytest.mark.parametrize(("waited_s", "reply"), [(1, "Cancel the pizza timer?"), (1201, "The pizza timer has ended.")])
def test_the_reply_to_stop_the_timer_names_the_timer(sit, waited_s, reply):
    assert tell(sit("ninjas", started=True), PIZZA, f"wait {waited_s}", "stop the timer").said[-1] == reply


@pytest.mark.parametrize(
    ("game", "before", "line", "reply"),
    [
        ("ninjas", (PIZZA,), "cancel the pasta timer", "There is no pasta timer."),
        ("ninjas", (TEN,), "timer status", "The 10 minute timer has 10 minutes left."),
        ("ninjas", (), "talk less", "I will say only what you must know."),
        ("ninjas", (), "can you learn our voices?", "I learn each voice"),
        ("ninjas", (), "who am I if I'm Blue?", "Blue is tall"),
        ("ninjas", ("start",), "hang on, pizza's here", "Paused."),
        ("ninjas", ("start",), "order us a pizza", "I cannot help with that."),
        ("shinobishonen", (), "we're ready, start the day", "Horse"),
        ("shinobigami", PARTY, "Red's specialty is stealth", "Lost Ones"),
        ("shinobigami", PARTY, "Green specializes in sorcery", "Oni"),
        ("shinobigami", PARTY, "Red knows footwork, swordsmanship and shuriken", "Footwork, Blade and Shuriken"),
        ("shinobigami", PARTY, "Red knows footwork, juggling and shuriken", 'I could not place "juggling".'),
        ("shinobigami", PARTY, "Kenji attacks Blue", 'I could not place "Kenji".'),
        ("shinobigami", (*PARTY, "start combat"), "my villain Lord Oni joins the fight", "Lord Oni"),
        ("shinobigami", (*PARTY, "Red loses Martial Arts"), "undo", "Red has Martial Arts back."),
        ("raid", RAID, "the daimyo is not dead yet", "I have changed nothing."),
    ],
)
def test_what_it_replies(sit, game, before, line, reply):
    assert reply in " ".join(tell(sit(game, *before), line).said)


@pytest.mark.parametrize(
    ("game", "before", "line", "phrases"),
    [
        ("ninjas", ("start", "Point"), "that wasn't a point, I said joint", ["cancel Point"]),
        ("shinobishonen", (), "let's do the next one", ["next hour"]),
        ("shinobishonen", (), "the Moon has to withstand a blow to the body", ["test Moon body resilience"]),
        (
            "shinobishonen",
            (),
            "test the Sun's body strength, his master swordsman line applies",
            ["test Sun body strength with a line"],
        ),
        (
            "shinobishonen",
            (),
            "test the Moon's mind strength, his knowledge of poisons line helps",
            ["test Moon mind strength with a line"],
        ),
        ("shinobishonen", (), "write sly under the Moon's mind", ["write Moon mind sly"]),
        ("raid", RAID, "ninja three forces the shoji door into the barracks", ["noise in the barracks"]),
        ("raid", RAID, "ninja four falls off the wall in the garden", ["noise in the garden"]),
        (
            "raid",
            (),
            "put five samurai and a servant in the barracks",
            ["place five samurai in the barracks", "place a civilian in the barracks"],
        ),
    ],
)
def test_a_request_gives_the_commands_of_its_phrases(sit, game, before, line, phrases):
    sitting, done = sit(game, *before), []
    sitting.table.box.on_command.append(done.append)
    wanted = [sitting.table.grammar().read_command(phrase)[0] for phrase in phrases]
    tell(sitting, line)
    assert [(each.call, each.args) for each in done] == [(each.call, each.args) for each in wanted]


def test_several_figures_are_placed_at_once(sit):
    at_once, singly = (
        sit("raid", "place three samurai in the barracks"),
        sit("raid", *["place a samurai in the barracks"] * 3),
    )
    assert at_once.view("defender")["spaces"] == singly.view("defender")["spaces"]


def test_a_ninpo_that_is_known_only_by_its_cost_is_used(sit):
    sitting = sit("shinobigami", *PARTY, "Red adds support Ninpo Mist cost 2")
    assert tell(sitting, "Red uses a ninpo that costs two").table.ledger.state.last.check.subject == "mist"


FIVE_DICE = Command("roll_dice", {"count": 5}, "roll five dice")


@pytest.mark.parametrize(
    ("speech", "dice", "asks"),
    [
        (Speech("Sensei, roll 5 dice for me.", phrase=FIVE_DICE), 5, False),
        (Speech("Sensei, rolf hive ties.", phrase=FIVE_DICE), 5, False),
        (Speech("Sensei, roll 9 dice.", phrase=FIVE_DICE), 0, True),
        (Speech("Sensei, rolf 9 ties.", phrase=FIVE_DICE), 0, True),
        (Speech("Sensei, throw us 5 dice.", doubtful=True), 0, True),
    ],
)
def test_a_number_that_the_recognizers_differ_on_is_asked_about(sit, speech, dice, asks):
    sitting = sit("ninjas")
    sitting.table.take(speech)
    assert (sum(len(roll["faces"]) for roll in sitting.events("rolled")), sitting.said[-1][-1] == "?") == (dice, asks)


@pytest.mark.parametrize("written", ["count drops", "cow drops", "car drops", "Cal Trops"])
def test_a_word_that_the_recognizer_cannot_spell_is_found_by_sound(sit, written):
    sitting = sit("ninjas")
    sitting.table.take(Speech(f"Sensei, roll {written}."))
    assert [len(roll["faces"]) for roll in sitting.events("rolled")] == [5]


@pytest.mark.parametrize(
    ("game", "speech", "reply"),
    [
        ("raid", Speech("Sensei, what term is it?"), "urn 1"),
        ("raid", Speech("Sensei, mole nor minority.", others=("roll for priority.",)), "priority"),
        ("raid", Speech("Sensei, don't roll for priority.", others=("go roll for priority.",)), "changed nothing"),
        ("raid", Speech("Sensei, roll fine ties.", others=("roll five dice.",)), "roll five d six?"),
    ],
)
def test_a_misheard_request_is_read_again(sit, game, speech, reply):
    sitting = sit(game, *RAID)
    sitting.table.take(speech)
    assert reply in " ".join(sitting.said)


def test_a_number_that_is_written_as_another_word_is_not_dropped(sit):
    sitting, done = sit("shinobigami", *PARTY), []
    sitting.table.box.on_command.append(done.append)
    sitting.table.take(Speech("Sensei, Red takes too close combat damage."))
    assert [each.args["count"] for each in done] == [2]


def test_what_was_said_beats_a_near_phrase(sit):
    sitting = sit("ninjas", "pause", started=True)
    sitting.table.take(Speech("Sensei, unpause.", phrase=Command("pause", text="pause")))
    assert not sitting.state["paused"]


def test_a_spoken_phrase_answers_the_open_question(sit):
    sitting = sit("ninjas", "set a timer", started=True)
    sitting.table.take(Command("minutes", {"minutes": 10}, "ten minutes", source=Source.SPEECH))
    assert (timers(sitting), sitting.state["seconds_left"]) == ({"10 minute": 600}, 1800)


def test_a_shout_that_was_heard_inside_a_request_counts_once(sit):
    sitting = sit("ninjas", started=True)
    sitting.table.take(Command("point", text="Point", source=Source.SPEECH, shout=1))
    sitting.table.take(Speech("Sensei, Green gives a point."))
    assert sitting.state["score"] == 1
