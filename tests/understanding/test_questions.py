import pytest

from companion.games import NAMES
from companion.table import asking
from companion.understanding.wordings import wordings_of
from tests.runner import Sitting

PARTY = "Red joins Kurama", "Blue joins Hirasaka", "next scene"
FIGHT = *PARTY, "start combat", "Red plots two", "Blue plots five"
RAID = "place at random", "start the raid", "drop smoke in the garden"


@pytest.mark.parametrize(
    ("game", "phrases", "question", "answer"),
    [
        ("ninjas", ("start", "Blue is Front"), "who's Front?", "Blue is Front."),
        ("ninjas", ("start", "Green Front"), "how many stars has Green got", "Green has 4 stars."),
        ("ninjas", ("start", "Point", "we passed", "new game"), "what's our best score", "Your best score is 1."),
        ("ninjas", (), "what now?", "Shout Red, Blue or Green."),
        ("ninjas", (), "what's the five star rule", "Front with five or more stars must tag"),
        ("shinobishonen", ("set shame to two one",), "how is shame", "Shame is two"),
        ("shinobigami", PARTY, "whose scene is it?", "It is Red's scene. Still to come: Blue."),
        ("shinobigami", (*FIGHT, "that is everyone"), "who goes first?", "Blue on 5. Then Red on 2."),
        ("shinobigami", (*PARTY, "start combat", "Red plots two"), "what did Red plot?", "The Plots are still hidden."),
        ("raid", RAID, "how many grenades have we got?", "2 grenades and 2 hooks left."),
        ("raid", RAID, "where is the Daimyo?", "That is not in sight, so I cannot say."),
    ],
)
def test_a_question_gets_its_answer_and_changes_nothing(sit, game, phrases, question, answer):
    sitting = sit(game, *phrases)
    before = sitting.table.position
    (said,) = sitting.play(f"Sensei, {question}").said
    assert said.startswith(answer)
    assert sitting.table.position == before


def test_time_played_leaves_out_a_pause(sit):
    sitting = sit("ninjas", "start").play("wait 90", "Sensei, pause", "wait 60", "Sensei, how long have we played?")
    assert sitting.said[-1] == "You have played for 1 minute 30 seconds."


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("started", [False, True])
def test_every_topic_has_a_short_answer(game, started):
    table, wordings = Sitting(game, started=started).table, wordings_of(game)
    assert wordings.questions.keys() == {"next", "total", *asking.QUESTIONS, *table.ledger.game.questions}
    answers = [asking.answer(table, table.offers(), topic, {})[1] for topic in wordings.questions]
    for answer in (*answers, *(rule.answer for rule in wordings.rules.values())):
        assert answer.endswith(".")
        assert len(answer.split()) <= 45
