"""Characters from other programs. The samples are made up, in each program's form."""

import copy
import json
import random

import pytest

from companion.documents import parse_game_file
from companion.errors import UserError
from companion.games.shinobigami.files import read_sheets
from tests.runner import Sitting

CELLS = [(2, 1), (5, 1), (9, 1), (6, 2), (4, 3), (10, 5)]
SKILLS = ["shuriken", "footwork", "blade", "disguise", "bluff", "curse"]
APPSPOT = {
    "base": {"name": "霧島\u3000鷺", "upperstyle": "ab", "belief": "忠", "cover": "配達員", "exp": "４点", "age": "19"},
    "learned": [{"id": None}, *({"id": f"skills.row{row}.name{column}"} for row, column in CELLS)],
    "skills": {"damage": {"check0": None, "check2": "1"}, "f": None},
    "ninpou": [
        {"name": "接近戦攻撃", "type": "攻撃", "targetSkill": "刀術", "range": "1", "cost": "なし", "effect": None},
        {
            "name": "雹",
            "type": "攻撃",
            "targetSkill": "火術・수리검술",
            "range": "２",
            "cost": "1",
            "effect": "射撃戦。２点。",
        },
        {"name": "裏技", "type": "サポート", "secret": "1"},
        {"name": None},
    ],
    "background": [{"name": "末裔"}],
    "personalities": [{"name": "Blue", "direction": "2", "emotion": "2"}, {"name": None, "emotion": "0"}],
    "scenario": {"mission": "鐘を取り戻す", "handout": None},
}
ACTOR = {
    "health": {"state": {"0": False, "2": True}},
    "talent": {
        "table": [[{"state": (row, column) in CELLS} for row in range(11)] for column in range(6)],
        "curiosity": "0",
    },
    "details": {"agency": "Bayonet", "identify": "Courier", "belief": "loyalty", "exp": 4},
}
ITEMS = [
    ("ability", "Hail", {"type": "Attack", "talent": "Shuriken", "gap": "2", "description": "<p>2 ranged damage</p>"}),
    ("ability", "Mail", {"type": "Equipment", "talent": "None", "gap": "-", "cost": "X"}),
    ("finish", "Still Water", {"type": "Critical hit", "talent": "Bluff", "description": "<b>Rain</b> &amp; steel"}),
    ("item", "兵糧丸", {"quantity": 2}),
    ("item", "Lantern", {"quantity": 1}),
    ("bond", "Blue", {"feeling": "2:怒り", "secret": True}),
]


def foundry(key="system"):
    items = [{"type": kind, "name": name, key: fields} for kind, name, fields in ITEMS]
    return {"name": "Master Grey Heron (retired)", "type": "character", key: ACTOR, "items": items}


def load(tmp_path, text):
    (tmp_path / "sheet.json").write_text(text, encoding="utf-8")
    return Sitting("shinobigami").play(f"load {tmp_path / 'sheet.json'}")


def assert_is_the_heron(card):
    assert (card["clan"], card["conviction"], card["merit"], card["lost"]) == ("kurama", "Loyalty", 4, ["stealth"])
    assert (card["skills"], card["emobonds"], card["knows"]) == (SKILLS, {"blue": "anger"}, {})
    assert [card["ninpo"][1][line] for line in ("range", "damage", "amount")] == [2, "ranged", 2]


@pytest.mark.parametrize("wrapping", ["{}", "callback({});"])
def test_an_appspot_sheet(tmp_path, wrapping):
    sitting = load(tmp_path, wrapping.format(json.dumps(APPSPOT)))
    assert_is_the_heron(card := sitting.state["ninjas"]["red"])
    assert [(each["name"], each["skill"], each["other_skills"]) for each in card["ninpo"]] == [
        ("Close Combat Attack", "blade", []),
        ("雹", "pyromancy", ["shuriken"]),
    ]
    assert (card["mission"], sitting.said[:2]) == ("鐘を取り戻す", ["I have 霧島 鷺.", "Call them Red."])
    assert sitting.said[2:] == [
        "I left out: the Ninpo's effects; hidden Ninpo; backgrounds; rank, age and notes; "
        "the Ohgi and gear, which this file does not have."
    ]


@pytest.mark.parametrize("key", ["system", "data"])
def test_a_foundry_actor(tmp_path, key):
    sitting = load(tmp_path, json.dumps(foundry(key)))
    assert_is_the_heron(card := sitting.view("gm")["ninjas"]["grey heron"])
    assert card["ohgi"] == {"name": "Still Water", "skill": "bluff", "effect": "Critical hit Rain & steel"}
    assert (card["gear"], card["ninpo"][2]["type"]) == ({"healing": 2}, "equip")
    assert sitting.said[1:] == [
        "I left out: part of the name; the Ninpo's effects; a Ninpo's cost; other gear; what they know of others."
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"name": "Elf", "system": {"abilities": {}}}', "no Shinobigami character"),
        ('{"base": {},\n"learned": [', "line 2: this is not valid JSON"),
        ('{"base": {"name": null}, "learned": []}', "needs a name"),
        ('{"a":' * 5000, "nest too deeply"),
    ],
    ids=["another game", "cut short", "nameless", "deep"],
)
def test_any_other_json_is_refused_with_its_cause(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, text)


@pytest.mark.parametrize("sample", [APPSPOT, foundry()], ids=["appspot", "foundry"])
def test_no_box_but_the_name_can_stop_an_import(sample):
    rng = random.Random(0)
    for _ in range(150):
        holder = data = copy.deepcopy(sample)
        key = rng.choice([each for each in data if each != "name"])
        while isinstance(holder[key], dict | list) and (holder is data or rng.random() < 0.8):
            holder = holder[key]
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if (holder is data.get("base") and key == "name") or key in ("talent", "table"):
            continue
        holder[key] = rng.choice([None, True, -1, 1.5, 10**30, "", "?", "9 " * 400, "x" * 900, [], [[]], {"0": 1}])
        assert len(read_sheets(parse_game_file(json.dumps(data), "sheet.json")).args["sheets"]) == 1


def from_seat(sitting, seat, text):
    ledger = sitting.table.ledger
    sitting.table.take(ledger.game.load_from_seat(ledger.state, seat, parse_game_file(text, "sheet")))
    return sitting.view("gm")["ninjas"]


def test_a_seat_imports_its_own_character_and_keeps_its_secret():
    sitting = Sitting("shinobigami").play("Sensei, Blue Secret is Spy", "Sensei, Green Secret is Thief")
    cards = from_seat(sitting, "green", json.dumps(foundry()))
    assert_is_the_heron(cards["green"])
    assert (list(cards), cards["green"]["name"], cards["green"]["secret"]) == (["blue", "green"], "Grey Heron", "Thief")


def test_a_seats_file_reaches_no_other_sheet_and_no_secret():
    sitting = Sitting("shinobigami").play(
        "Sensei, Blue Secret is Spy", "Sensei, Blue name is Ash", "Sensei, Green joins Oni"
    )
    cards = from_seat(sitting, "green", 'colour = "blue"\ngame_master = true\nmerit = 2\nknows.Ash = ["secret"]')
    assert (cards["blue"]["merit"], cards["green"]["merit"], cards["green"]["game_master"]) == (0, 2, False)
    assert sitting.view("green")["ninjas"]["blue"]["secret"] is None
    for seat, message in (("green", "another character is called"), ("table", "Take a seat")):
        with pytest.raises(UserError, match=message):
            from_seat(sitting, seat, 'name = "Ash"')
