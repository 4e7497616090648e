from collections import Counter, deque
from itertools import product

import pytest

from companion.errors import UserError
from companion.games.dice import Edge, judge, sting
from companion.table.roller import Roller, WrongFaces


@pytest.mark.parametrize(
    ("edge", "counts"),
    [
        (Edge.DULL, [180, 340, 380, 107, 16, 1]),
        (Edge.PLAIN, [60, 380, 445, 121, 17, 1]),
        (Edge.POISONOUS, [60, 190, 545, 196, 31, 2]),
    ],
)
def test_the_stings_of_all_1024_rolls(edge, counts):
    assert Counter(sting(faces, edge) for faces in product(range(1, 5), repeat=5)) == dict(enumerate(counts, 1))


def test_the_outcomes_of_all_36_rolls():
    outcomes = Counter(judge(faces, target=9, modifier=1) for faces in product(range(1, 7), repeat=2))
    assert outcomes == {"fumble": 1, "failure": 20, "success": 14, "critical": 1}


def test_the_cup_gives_spoken_faces_then_scripted_ones_then_every_face():
    roller = Roller([4, 5], deque([6]))
    assert (roller.roll(2, 6), roller.roll(1, 6)) == ((4, 5), (6,))
    assert set(roller.roll(400, 4)) == {1, 2, 3, 4}


def test_faces_that_do_not_fit_are_refused():
    with pytest.raises(WrongFaces, match="takes 5 dice"):
        Roller([1, 2], deque()).roll(5, 4)
    with pytest.raises(WrongFaces, match="only 4 sides"):
        Roller([5], deque()).roll(1, 4)
    with pytest.raises(UserError, match="--dice: 6 came up for a d4"):
        Roller([], deque([6])).roll(1, 4)
