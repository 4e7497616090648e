from typing import Annotated

from msgspec import Struct
from rich.console import Console

from companion.games.drawing import draw
from companion.games.layout import Clock, Figure, Grid, Heading, Items, Name, Rows, Track, lay_out


class Thief(Struct):
    name: Annotated[str, Figure("Thief")]
    lives: Annotated[int, Track("Lives", length=3)]
    hideout: str = "the well"


class View(Struct):
    loot: Annotated[int, Figure("Loot")] = 0
    title: Annotated[str, Heading()] = "[b]Night\x1b"
    left: Annotated[int | None, Clock("left")] = 75
    winner: Annotated[str | None, Name("Winner")] = None
    alarm: Annotated[bool, Figure("Alarm", when=lambda view: view.loot)] = False
    bag: Annotated[tuple[str, ...], Items("Bag")] = ("rope", "key")
    coins: Annotated[dict[str, int], Figure("Coins")] = {}
    masks: Annotated[dict[str, str | None], Name("Mask")] = {}
    thieves: Annotated[dict[str, Thief], Rows()] = {}
    unmarked: int = 9


def test_only_marked_fields_that_apply_and_have_a_value_are_shown():
    assert [part.name for part in lay_out(View(bag=())).parts] == ["loot", "title", "left"]
    assert [part.text for part in lay_out(View(loot=2)).parts if part.name == "alarm"] == ["no"]
    assert lay_out(View()).tables == []


def test_dicts_with_the_same_keys_share_a_table_and_structs_bring_their_own_columns():
    view = View(coins={"red": 1, "blue": 0}, masks={"red": "fox", "blue": None}, thieves={"kit": Thief("Kit", 2)})
    assert lay_out(view).tables == [
        Grid(["", "Coins", "Mask"], {"red": ["Red", "1", "Fox"], "blue": ["Blue", "0", ""]}),
        Grid(["Thief", "Lives"], {"kit": ["Kit", "● ● ○"]}),
    ]


def test_the_terminal_leads_with_the_heading_and_keeps_text_as_text():
    with (console := Console(width=78)).capture() as screen:
        console.print(draw(lay_out(View(thieves={"kit": Thief("[i]K\x1bt", 3)})), None))
    assert " ".join(screen.get().split()) == "[b]Night · Loot 0 · 01:15 left · Bag rope · key Thief Lives [i]K t ● ● ●"
