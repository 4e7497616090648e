"""The game's terms as players' sheets write them: in other spellings, in Japanese, Korean and Chinese."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from companion.errors import suggest
from companion.games.shinobigami.ninja import CLOSE_COMBAT, PLAYER_COLOURS, NinpoType, key_of
from companion.games.shinobigami.skills import CATEGORIES, CLAN_TITLES, ROWS, SKILLS, Category, Clan, titled
from companion.games.shinobigami.tables import CONVICTIONS, EMOTION_MODIFIERS, Ailment, Damage, Gear

T = TypeVar("T", bound=str)

_AS_IN_JAPANESE = str.maketrans(
    "裝繩壞劍體步潛盜隱變醫對經濟戰獸號傳靈乘聽氣擊之查藝咒裡團",
    "装縄壊剣体歩潜盗隠変医対経済戦獣号伝霊乗聴気撃の査芸呪裏団",
)
"""Traditional Chinese characters, and the forms that Japanese gives them."""


class Spellings(Generic[T]):
    """Letter case, spaces, hyphens and a leading number do not matter: "rope work" is Ropework."""

    def __init__(self, noun: str, values: Iterable[T], *in_order: str, also: Mapping[T, str] | None = None) -> None:
        """Each of `in_order` has one word for each value. `also` lists a value's further names, with commas."""
        self.noun = noun
        self._names = {titled(value): value for value in values}
        pairs = [*self._names.items()]
        pairs += [pair for row in in_order for pair in zip(row.split(), self._names.values(), strict=True)]
        pairs += [(name, value) for value, names in (also or {}).items() for name in names.split(",")]
        self._values = {_plain(name): value for name, value in pairs}

    def find(self, written: str) -> T | None:
        return self._values.get(_plain(written))

    def complaint(self, written: str) -> str:
        return f'there is no {self.noun} "{written[:40]}". {suggest(written[:40], self._names)}'


def _plain(written: str) -> str:
    bare = re.sub(r"^\s*\d[.:]", "", unicodedata.normalize("NFKC", written[:80])).translate(_AS_IN_JAPANESE)
    return key_of(bare).removeprefix("the ").replace(" ", "")


SKILL = Spellings(
    "skill",
    SKILLS,
    """絡繰術 騎乗術 生存術 医術 兵糧術 異形化  火術 砲術 潜伏術 毒術 鳥獣術 召喚術
    水術 手裏剣術 遁走術 罠術 野戦術 死霊術  針術 手練 盗聴術 調査術 地の利 結界術
    仕込み 身体操術 腹話術 詐術 意気 封術  衣装術 歩法 隠形術 対人術 用兵術 言霊術
    縄術 走法 変装術 遊芸 記憶術 幻術  登術 飛術 香術 九ノ一の術 見敵術 瞳術
    拷問術 骨法術 分身の術 傀儡の術 暗号術 千里眼の術  壊器術 刀術 隠蔽術 流言の術 伝達術 憑依術
    掘削術 怪力 第六感 経済力 人脈 呪術""",
    """장치술 기승술 생존술 의술 병량술 이형화  불의술 포술 잠복술 독술 짐승조작 소환술
    물의술 수리검술 도주술 함정술 야전술 사령술  침술 손놀림 도청술 조사술 지형지물 결계술
    무기숨기기 신체조작술 복화술 사기술 의지 봉인술  의상술 보법 은형술 대인술 용병술 언령술
    포승술 주법 변장술 예능 기억술 환술  등반술 비행술 향술 미인계 견적술 동술
    고문술 격투술 분신술 괴뢰술 암호술 천리안술  파기술 검술 은폐술 유언비어술 전달술 빙의술
    굴착술 괴력 제6감 경제력 인맥 주술""",
    also={
        "rumormongering": "Rumourmongering, 선동술, 유언비어",
        "guerilla": "Guerrilla, 지형활용",
        "sixth sense": "6th Sense, 제육감",
        # Korean sheets follow several translations. The last names of Hidden Weapons and Seduction are Chinese.
        "engineering": "기계조작, 기기술",
        "hidden weapons": "Hidden Weapon, 격납술, 암기, 暗算術",
        "demolition": "장치파괴술, 손괴술",
        "burrow": "굴삭술",
        "contortionism": "신체조작",
        "blade": "도검술",
        "invisibility": "은신술",
        "olfaction": "조향술",
        "seduction": "くノ一の術, 色誘術",
        "manipulation": "꼭두각시술",
        "creature mastery": "조련술, 동물사역",
        "willpower": "의기",
        "analysis": "색적술",
        "clairvoyance": "천리안",
        "curse": "저주술",
    },
)
CATEGORY = Spellings(
    "category",
    Category,
    "器術 体術 忍術 謀術 戦術 妖術",
    "기술 체술 인술 모술 전술 요술",
    also={Category.TECHNOLOGY: "Tech", Category.MARTIAL_ARTS: "Martial"},
)
_OTHER_CLAN_NAMES = {
    Clan.HASUBA: "Hasuba Ningun, 斜歯忍軍, 하스바 닌군, 하스바 인군, Tsubanomi, Tsubanomi-gumi, 鍔鑿組, Ozuchi-gun, "
    "Oozuchi-gun, 大槌群, Sashigane, Sashigane-han, 指矩班, Okugi-shu, 御釘衆, Kenban-zei, 鍵盤勢",
    Clan.KURAMA: "Kurama Shin, Kurama Shinryu, 鞍馬神流, 쿠라마 신류, Mawarigarasu, 廻鴉, Bayonet, バヨネット, "
    "Mao-ryu, Maou-ryu, 魔王流, Rengeoken, Rengeouken, 蓮華王拳, Mitsukuraban, 密蔵番",
    Clan.LOST_ONES: "Lost One, Haguremono, ハグレモノ, 하구레모노, Yorugao, 夜顔, No.9, World Ninja Federation, "
    "世界忍者連合, Kageeza, 影絵座, Shiranui, 不知火, Togame, Togame-ryu, 咎眼流, Bremen, ブレーメン, Shroud, 屍衣",
    Clan.HIRASAKA: "Hirasaka Kikan, 比良坂機関, 히라사카 기관, Tokoyo, 常夜, Shikome, Shikome-shu, 醜女衆, "
    "公安隠密局, Jakokai, 麝香会総合病院, 外事N課",
    Clan.OTOGI: "Otogi Academy, Otogi Gakuen, 私立御斎学園, 御斎学園, 사립 오토기 학원, Student Council, "
    "御斎学園生徒会, Tarao, 私立多羅尾女学院, 特命臨時教職員派遣委員会, 特教委, 旧校舎管理委員会, McFadden, "
    "マクファーデン探偵教室",
    Clan.ONI: "Oni Bloodline, 隠忍の血統, 오니의 혈통, Tsuchigumo, 土蜘蛛, Sesha, 血社, Magatsubi, 凶尾, Nagamimi, "
    "長耳, Enmasuji, 縁魔筋",
}
"""A clan's other names, and those of its sub-clans, which share its category."""
CLAN = Spellings(
    "clan", Clan, also={clan: f"{CLAN_TITLES[clan]}, {names}" for clan, names in _OTHER_CLAN_NAMES.items()}
)
EMOTION = Spellings(
    "emotion",
    EMOTION_MODIFIERS,
    "共感 不信 友情 怒り 愛情 妬み 忠誠 侮蔑 憧憬 劣等感 狂信 殺意",
    "공감 불신 우정 분노 애정 질투 충성 모멸 동경 열등감 광신 살의",
    also={"mistrust": "Distrust", "inferiority": "열등"},
)
CONVICTION = Spellings("conviction", CONVICTIONS, "凶 律 我 情 忠 和", "흉 율 아 정 충 화")
GEAR = Spellings(
    "gear",
    Gear,
    "兵糧丸 神通丸 遁甲符",
    "병량환 신통환 둔갑부",
    "Hyorogan Jintsugan Tonkofu",
    "Hyourougan Jintsuugan Tonkoufu",
)
NINPO_TYPE = Spellings(
    "type", NinpoType, "攻撃 サポート 装備", "공격 서포트 장비", "攻擊 支援 裝備", also={NinpoType.EQUIP: "Equipment"}
)
DAMAGE = Spellings(
    "damage", Damage, "接近戦 射撃戦 集団戦", "접근전 사격전 집단전", also={Damage.CLOSE: "Close Combat, Melee"}
)
AILMENT = Spellings("ailment", Ailment, "故障 マヒ 重傷 行方不明 忘却 呪い")
COLOUR = Spellings("colour", PLAYER_COLOURS)
COMMON_NINPO = Spellings("Ninpo", [CLOSE_COMBAT.name], "接近戦攻撃", "접근전공격")
_NOTHING = frozenset(map(_plain, ("", "any", "none", "free", "n/a", "自由", "なし", "無し", "可変", "자유", "없음")))


def means_nothing(written: str) -> bool:
    """As a sheet leaves a box open: "Any", "None" or a dash."""
    return _plain(written) in _NOTHING


def clan_named(written: str) -> Clan | None:
    """A sheet may give both the clan and the sub-clan, as in "Kurama (Bayonet)"."""
    parts = (written, *re.split(r"[(（)）/,:・]| - ", written[:80]))
    return next(filter(None, (CLAN.find(part) or CLAN.find(re.sub(r"(?i)\bclan\b", "", part)) for part in parts)), None)


def listed_skills(written: str) -> list[str]:
    if means_nothing(written):  # or "N/A" would be two
        return []
    return [part.strip() for part in re.split(r"[,;/、，・·･／]|\bor\b|(?<=》)", written) if part.strip()]


def skills_named(written: str) -> list[str]:
    """One skill, or for "any Tech", all of that category's."""
    if skill := SKILL.find(written):
        return [skill]
    category = CATEGORY.find(re.sub(r"(?i)^any\b|\bskills?$|好きな|원하는", "", written))
    return [row[CATEGORIES.index(category)] for row in ROWS] if category else []
