"""Characters from other programs. The samples are made up, in each program's form."""

import copy
import json
import random

import pytest

from companion.documents import parse_game_file
from companion.errors import UserError
from companion.games.shinobigami.files import read_sheets
from companion.games.shinobigami.skills import ROWS
from companion.games.shinobigami.terms import SKILL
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


@pytest.mark.parametrize(
    "columns",
    [
        """기계조작 불의술 물의술 침술 격납술 의상술 포승술 등반술 고문술 장치파괴술 굴착술
        기승술 포술 수리검술 손놀림 신체조작 보법 주법 비행술 격투술 검술 괴력
        생존술 잠복술 도주술 도청술 복화술 은신술 변장술 조향술 분신술 은폐술 제6감
        의술 독술 함정술 조사술 사기술 대인술 예능 미인계 꼭두각시술 선동술 경제력
        병량술 조련술 야전술 지형활용 의기 용병술 기억술 견적술 암호술 전달술 인맥
        이형화 소환술 사령술 결계술 봉인술 언령술 환술 동술 천리안 빙의술 저주술""",
        """기기술 불의술 물의술 침술 암기 의상술 포승술 등반술 고문술 손괴술 굴삭술
        기승술 포술 수리검술 손놀림 신체조작 보법 주법 비행술 격투술 도검술 괴력
        생존술 잠복술 도주술 도청술 복화술 은형술 변장술 향술 분신술 은폐술 제육감
        의술 독술 함정술 조사술 사기술 대인술 예능 미인계 괴뢰술 유언비어 경제력
        병량술 동물사역 야전술 지형활용 의지 용병술 기억술 색적술 암호술 전달술 인맥
        이형화 소환술 사령술 결계술 봉인술 언령술 환술 동술 천리안 빙의술 주술""",
        """絡繰術 火術 水術 針術 暗算術 衣裝術 繩術 登術 拷問術 壞器術 掘削術
        騎乘術 砲術 手裡劍術 手練 身體操術 步法 走法 飛術 骨法術 刀術 怪力
        生存術 潛伏術 遁走術 盜聽術 腹話術 隱形術 變裝術 香術 分身之術 隱蔽術 第六感
        醫術 毒術 罠術 調查術 詐術 對人術 遊藝 色誘術 傀儡之術 流言之術 經濟力
        兵糧術 鳥獸術 野戰術 地之利 意氣 用兵術 記憶術 見敵術 暗號術 傳達術 人脈
        異形化 召喚術 死靈術 結界術 封術 言靈術 幻術 瞳術 千里眼之術 憑依術 咒術""",
    ],
    ids=["one Korean translation", "another", "Chinese"],
)
def test_every_skill_is_known_in_other_translations(columns):
    assert [*map(SKILL.find, columns.split())] == [skill for column in zip(*ROWS, strict=True) for skill in column]


def test_a_chinese_support_ninpo_is_no_attack(tmp_path):
    sheet = APPSPOT | {"ninpou": [{"name": "Hail", "type": "支援", "effect": "射擊戰"}]}
    assert load(tmp_path, json.dumps(sheet)).state["ninjas"]["red"]["ninpo"][1]["type"] == "support"


def test_a_skill_that_cannot_be_placed_is_named_but_an_ohgis_only_in_private(tmp_path):
    sheet = APPSPOT | {
        "learned": [{"id": "skills.row11.name0"}],
        "ninpou": [{"name": "Hail", "type": "サポート", "targetSkill": "刀術、우산술"}],
        "specialEffect": [{"name": "Still Water", "skill": "Juggling", "effect": "Rain"}],
    }
    sitting = load(tmp_path, json.dumps(sheet))
    said = " ".join(sitting.said)
    assert (
        'the learned skill "skills.row11.name0"; the skill "우산술" of Hail; the Ohgi\'s skill, which I wrote' in said
    )
    assert "Juggling" not in said
    assert sitting.view("red")["ninjas"]["red"]["ohgi"]["effect"] == "Skill: Juggling. Rain"
