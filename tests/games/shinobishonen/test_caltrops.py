from collections import Counter
from itertools import product

import pytest

from companion.documents import Document
from companion.games.game import Moment, Turn
from companion.games.shinobishonen import GAME
from companion.games.shinobishonen.state import Progress, SavedStories, Story
from companion.games.shinobishonen.values import read_value
from companion.inputs import Command
from companion.table.roller import Roller

# A body of 2'0 against each shame, and how many rolls sting 1 to 6.
TABLE = {
    "dull": ("1'2", [180, 340, 380, 107, 16, 1]),
    "plain": ("2'0", [60, 380, 445, 121, 17, 1]),
    "poisonous": ("2'1", [60, 190, 545, 196, 31, 2]),
}
TRACK = {"who": "moon", "domain": "body", "aspect": "strength", "lines": 3}


@pytest.mark.parametrize("edge", TABLE)
def test_all_1024_rolls_of_a_test_match_the_table_and_the_odds(edge):
    shame, counts = TABLE[edge]
    game, shelf = GAME(Document()), SavedStories(Story(1, progress=Progress(shame=read_value(shame))))

    def first_happening(call, faces=()):
        return game.apply(shelf, Command(call, TRACK), Turn(Moment(0), Roller(faces, None), None)).happenings[0]

    rolls = [first_happening("test", faces) for faces in product((1, 2, 3, 4), repeat=5)]
    assert Counter(rolled.sting for rolled in rolls) == dict(enumerate(counts, 1))
    assert Counter(rolled.outcome for rolled in rolls) == {"endured": sum(counts[:2]), "suffered": sum(counts[2:])}
    assert first_happening("odds").details["enduring_rolls"] == sum(counts[:2])
