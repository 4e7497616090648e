"""The targets and the odds, against searches that share no arithmetic with the rules."""

from collections import deque

import pytest

from companion.disk import paths
from companion.games.shinobigami.skills import ROWS, SKILLS, Clan, odds, target_for
from companion.grammar.source import read_grammar

CLAN_COLUMNS = {"hasuba": 0, "kurama": 1, "lost ones": 2, "hirasaka": 3, "otogi": 4, "oni": 5, None: None}


def printed_sheet(own_column):
    """Every box of the sheet, with a column of blank boxes for each gap that is not filled in."""
    columns = []
    for index in range(6):
        columns.append([row[index] for row in ROWS])
        if index < 5 and own_column not in (index, index + 1):
            columns.append([None] * len(ROWS))
    return {(x, y): skill for x, column in enumerate(columns) for y, skill in enumerate(column)}


def hops_from(start, boxes):
    hops, queue = {start: 0}, deque([start])
    while queue:
        x, y = here = queue.popleft()
        for box in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if box in boxes and box not in hops:
                hops[box] = hops[here] + 1
                queue.append(box)
    return {boxes[box]: count for box, count in hops.items() if boxes[box]}


@pytest.mark.parametrize("clan", CLAN_COLUMNS)
def test_every_target_is_five_and_the_shortest_path(clan):
    boxes = printed_sheet(CLAN_COLUMNS[clan])
    found = {known: hops_from(box, boxes) for box, known in boxes.items() if known}
    assert len(found) == 66
    for known, hops in found.items():
        assert {skill: target_for(skill, [known], clan and Clan(clan)).target - 5 for skill in SKILLS} == hops


def test_the_nearest_of_several_skills_is_used():
    assert target_for("climbing", ["curse", "footwork", "burrow", "ropework"], Clan.ONI) == (6, "ropework")


@pytest.mark.parametrize(
    ("target", "modifier", "fumble_value", "passing"),
    [(5, 0, 2, 30), (8, 0, 2, 15), (8, 1, 2, 21), (5, 6, 2, 35), (5, 0, 6, 21), (20, 0, 2, 1), (None, 6, 2, 1)],
)
def test_the_odds_count_fumbles_and_criticals(target, modifier, fumble_value, passing):
    assert odds(target, modifier, fumble_value) == passing


def test_every_skill_and_clan_can_be_said():
    lists = read_grammar(paths.bundled("grammars") / "shinobigami.yaml").lists
    assert sorted(skill.lower() for skill in lists["skill"]) == sorted(SKILLS)
    assert set(lists["clan"].values()) == set(Clan)
