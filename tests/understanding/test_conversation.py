import pytest

from companion.errors import UserError
from companion.inputs import Addressed, Speech
from companion.page.orders import read_order

PARTY = "Red joins Kurama", "Blue joins Hirasaka", "Red learns Blade", "Blue learns Bluff"


def calls(sitting):
    return [line["call"] for line in sitting.events("heard")]


@pytest.mark.parametrize(
    ("request_", "left_s"),
    [
        ("could we have five more minutes", 2100),
        ("put another minute on the clock", 1860),
        ("add ninety seconds, please", 1890),
    ],
)
def test_time_is_added_and_never_set(sit, request_, left_s):
    assert sit("ninjas", started=True).play(f"Sensei, {request_}").state["seconds_left"] == left_s


def test_dice_to_roll_and_dice_read_out_are_kept_apart(sit):
    sitting = sit("ninjas", dice=[1, 2, 4]).play("Sensei, throw me three d six", "Sensei, I got a three and a six")
    assert [roll["faces"] for roll in sitting.events("rolled")] == [[1, 2, 4], [3, 6]]
    sitting.forget()
    assert not sitting.play("Sensei, I just rolled a three").events("rolled")


@pytest.mark.parametrize(
    "talk",
    [
        "don't roll yet",
        "do not undo that",
        "let's not start a new game",
        "did you add five minutes?",
        "should we pause?",
        "we might add five minutes later",
        "roll two dice, no wait",
        "Blue isn't Front",
        "bows deeply and leaves the dojo",
    ],
)
def test_a_negation_a_question_or_a_remark_is_no_order(sit, talk):
    sitting = sit("ninjas", "Point", started=True)
    before = sitting.state
    sitting.play(f"Sensei, {talk}")
    assert (sitting.state, sitting.events("rolled")) == (before, [])


def test_it_asks_before_it_cuts_a_clock_and_takes_any_yes_or_no(sit):
    sitting = sit("ninjas", started=True).play("Sensei, make the exam ten minutes long")
    assert (sitting.said, sitting.state["seconds_left"]) == (["Make the whole exam 10 minutes long?"], 1800)
    assert sitting.play("nah").state["seconds_left"] == 1800
    assert sitting.play("Sensei, make the exam ten minutes long", "yeah, go ahead").state["seconds_left"] == 600


def test_it_does_not_ask_when_no_clock_is_running_or_for_an_exact_phrase(sit):
    assert sit("ninjas").play("Sensei, make the exam ten minutes long").state["minutes"] == 10
    assert sit("ninjas", started=True).play("Sensei, ten minutes").state["seconds_left"] == 600


def test_it_asks_before_it_ends_a_game(sit):
    sitting = sit("ninjas", "Point", started=True).play("Sensei, let's start over from scratch")
    assert (sitting.said, sitting.state["score"]) == (["Leave this game and start a new one?"], 1)


def test_it_asks_for_a_missing_value_alone(sit):
    sitting = sit("shinobishonen", dice=[1, 1, 2, 3, 4]).play("Sensei, roll the Moon's body")
    assert sitting.said == ["Strength or resilience?"]
    assert not sitting.play("He grips the ledge with all his strength and hauls himself up").events("rolled")
    assert sitting.play("resilience").state["last_test"]["aspect"] == "resilience"


def test_never_mind_is_dropped_quietly(sit):
    sitting = sit("shinobishonen").play("Sensei, oh, forget it")
    assert (sitting.said, sitting.tones) == ([], ["done"])


def test_a_greeting_a_shout_after_the_name_and_two_orders_in_a_breath(sit):
    sitting = sit("ninjas", started=True).play("Hey Sensei, um, Blue Front please")
    assert (sitting.state["front"], sitting.said) == ("blue", ["Blue Front."])
    sitting.forget()
    assert calls(sitting.play("Sensei, take that back and then stop the clock")) == ["undo", "pause"]


def test_the_state_says_who_is_meant(sit):
    fight = *PARTY, "start combat", "Red plots two", "Blue plots one", "that is everyone"
    sitting = sit("shinobigami", *fight, dice=[5, 6, 6, 5])
    sitting.play("red: Sensei, I'm attacking Blue", "Sensei, she tries to dodge")
    assert [(line["call"], line["who"]) for line in sitting.events("heard")] == [("attack", "red"), ("dodge", "blue")]


def test_a_step_up_or_down_and_a_list(sit):
    sitting = sit("shinobishonen", "set shame to two two", dice=[1, 1, 2, 3, 4] * 2)
    assert sitting.play("Sensei, raise shame by a line").state["shame"] == "3'0"
    assert sitting.play("Sensei, roll for turmoil and shame").state["stung"] == ["turmoil", "shame"]


def test_misheard_words_are_found_by_sound(sit):
    sitting = sit("shinobishonen", dice=[1, 1, 2, 3, 4])
    sitting.table.take(Addressed())
    sitting.table.take(Speech("Sensei, role the son's hard resilience."))
    assert sitting.tones[0] == "chime"
    assert [sitting.state["last_test"][key] for key in ("who", "domain", "aspect")] == ["sun", "heart", "resilience"]


def test_a_misheard_name_is_not_taken_for_the_last_one_named(sit):
    sitting = sit("shinobishonen", "read Moon body")
    sitting.table.take(Speech("the debut has to test his heart's resilience."))
    assert (sitting.said[0][:26], sitting.events("rolled")) == ('I could not place "debut".', [])


def test_story_after_a_doubtful_name_gets_no_reply(sit):
    sitting = sit("ninjas", started=True)
    sitting.table.take(Speech("Since they go back to the roof, we wait.", sure=False))
    assert (sitting.lines, sitting.tones) == ([], [])


@pytest.mark.parametrize(
    "line", ["Red's secert is that he poisoned Zanzibar", "what is Blue's Secret?", "tell everyone about Zanzibar"]
)
def test_no_secret_is_said_or_echoed(sit, line):
    sitting = sit("shinobigami", *PARTY, "Blue Secret is Zanzibar").play(f"Sensei, {line}")
    assert sitting.said or sitting.view("gm")["ninjas"]["red"]["secret"] == "he poisoned Zanzibar"
    assert "zanzibar" not in str([sitting.lines, sitting.notices]).lower()


def test_the_page_gets_its_answers_in_private_and_only_its_own_seats_orders(sit):
    sitting = sit("shinobigami", *PARTY)
    (order,) = read_order(sitting.table, "red", "I'd like to roll Climbing")
    assert (order.call, order.args) == ("check", {"who": "red", "skill": "climbing"})
    with pytest.raises(UserError, match="Red has 6 Life Points"):
        read_order(sitting.table, "red", "how many life points do I have?")
    with pytest.raises(UserError):
        read_order(sitting.table, "red", "note that Red found out Blue's secret")
    assert sitting.lines == []
