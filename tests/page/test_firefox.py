"""The main flow on a phone, in a second browser."""

import pytest

from tests.page.firefox import firefox
from tests.page.served import BROKEN_WORDS, PHONE

pytestmark = pytest.mark.live


def test_a_phone_takes_a_seat_and_plays_an_exam_and_each_other_game_is_drawn(serve, tmp_path):
    box = serve()
    with firefox(tmp_path) as phone:
        phone.open(box.url, PHONE)
        phone.tap("Take the seat: Red", "Red! Answer the roll call")
        phone.shows(".roll-call", "Red ✓")
        box.play("Blue!", "Green!")
        phone.tap("Blue, Front!", "Point!")
        phone.shows(".mine", "Team score 2")
        phone.tap("Undo")
        phone.shows(".mine", "Team score 1")
        phone.tap("More", "Set a timer", "5 min")
        phone.shows(".timers", "5 Minute")
        for game, text in (("raid", "Kitchen"), ("shinobishonen", "Turmoil"), ("shinobigami", "Clan")):
            assert phone.run(BROKEN_WORDS) == []
            box.play(f"Sensei, play {game}")
            phone.shows(f"main.{game}", text)
    assert phone.errors == []
