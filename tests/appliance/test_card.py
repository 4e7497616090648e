import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from companion.appliance.card import cards
from companion.appliance.phrasebook import phrasebook
from companion.cli.phrases import phrases
from companion.documents import Document
from companion.errors import UserError
from companion.games import load_games
from companion.table.buttons import MEANINGS

GAMES = load_games(Document())


def test_each_game_fills_one_page_of_either_size_with_its_phrases_and_buttons(tmp_path):
    phrases(None, card=tmp_path / "cards.html")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")).new_page()
        page.set_content((tmp_path / "cards.html").read_text(encoding="utf-8"))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == len(GAMES), paper
        texts = page.locator("article").all_inner_texts()
    for (name, game), text in zip(GAMES.items(), texts, strict=True):
        book = phrasebook(name, game)
        own = [each for each in (*book.shouts.values(), *book.commands.values()) if each.card]
        wanted = [game.title, *game.panel.values(), *MEANINGS.values(), *(p.examples[0] for p in own if not p.typed)]
        assert [words for words in wanted if words not in text] == []


def test_both_lead_with_the_essentials_and_have_only_this_tables_calls(home, capsys):
    def printed():
        phrases("ninjas")
        phrases("ninjas", card=home / "card.html")
        return capsys.readouterr().out, (home / "card.html").read_text(encoding="utf-8")

    for text in printed():
        assert text.index("Point!") < text.index("how do we play") < text.index("game three")
        assert "Stealth" not in text
    (home / "settings.toml").write_text('[[ninjas.roles]]\nname = "Weather"\ncall = "Storm"\n')
    assert [("Storm!" in text, "Stealth" in text) for text in printed()] == [(True, False)] * 2


def test_a_games_words_stay_text(monkeypatch):
    game = GAMES["ninjas"]
    monkeypatch.setattr(game, "panel", {"<script>": "a & b"})
    assert "<dt>&lt;script&gt;</dt><dd>a &amp; b</dd>" in cards({"ninjas": game})


@pytest.mark.parametrize(("name", "message"), [("card.pdf", "End its name in .html"), ("no/card.html", "be written")])
def test_a_file_that_cannot_be_a_card_is_refused(tmp_path, name, message):
    with pytest.raises(UserError, match=message):
        phrases("ninjas", card=tmp_path / name)
