"""TOML as people type and save it."""

from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from companion.disk.textfile import decode_text
from companion.documents import COMMA_SEPARATED, parse_document
from companion.errors import UserError


def read(text):
    return parse_document(text, "file.toml")


@pytest.mark.parametrize(
    ("typed", "strict"),
    [
        ("[spaces.tea room]", '[spaces."tea room"]'),
        ("[spaces.dōjō]  # the hall", '[spaces."dōjō"]'),
        ("[spaces.Daimyo's room]", '[spaces."Daimyo\'s room"]'),
        ("tea room = { samurai = 1 }", '"tea room".samurai = 1'),
        (
            "gear = { healing pill = 2, kept = True, by = Old Crow }",
            'gear = {"healing pill"=2,kept=true,by="Old Crow"}',
        ),
        ("skills = Footwork, Shuriken", 'skills = "Footwork, Shuriken"'),
        ('skills = "Footwork", "Shuriken" # two', 'skills = ["Footwork", "Shuriken"]'),
        ('skills = [Hand to Hand, "Blade", 3]', 'skills = ["Hand to Hand", "Blade", 3]'),
        ("skills = [\n  Footwork,\n  Sixth Sense  # last\n]", 'skills = ["Footwork", "Sixth Sense"]'),
        ("\u3000name\u3000＝\u3000服部\u3000半蔵", 'name = "服部 半蔵"'),
        ("secret = You are agent #7, aren't you?  # hush", 'secret = "You are agent #7, aren\'t you?"'),
        ('cover = a "florist"', "cover = 'a \"florist\"'"),
        ('a = b\nc = """\nx = “y”\n"""\nd = [\n  "“e”",\n  f]', 'a="b"\nc = "x = “y”\\n"\nd = ["“e”", "f"]'),
        ('"do\u0304jo\u0304" = "Jose\u0301\xa0Ito"', '"dōjō" = "José Ito"'),
        (r"model = C:\models\small", r"model = 'C:\models\small'"),
        (r'cover = "red\u001b[31m\u009b"', 'cover = "red [31m "'),
    ],
)
def test_a_slip_with_one_reading_is_read(typed, strict):
    assert read(typed).data == read(strict).data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('a = ["x" "y"]', "line 1: .*comma between"),
        ('a = "open\nb = 2', "line 1: .*Close every quote"),
        ('a = "the "best" one"', "quote within quotes"),
        ("[a]\n[a]", "line 2: .*each key once"),
        ("name: Red", 'name = "text"'),
        ("a" + " " * 20_000 + "b", "line 1: .*limit of 10,000 characters"),
        ("a = b" + " " * 9_000 + '"\n[', "line 2"),
        ("a." * 4_000 + "a = 1", "at most 32 dotted parts"),
        ("[" + "a b." * 2_000 + "a]", "at most 32 dotted parts"),
    ],
    ids=lambda value: value[:20],
)
def test_any_other_is_refused_with_its_own_cure(text, message):
    with pytest.raises(UserError, match=message):
        read(text)


@given(st.lists(st.sampled_from([*"[]{}=,.#\"'\\ \n“é1", "a", "true"]), max_size=16).map("".join))
def test_any_text_is_read_or_refused_by_line(text):
    try:
        assert read(read(text).text).data == read(text).data
    except UserError as error:
        assert str(error).startswith("file.toml, line ")


class Lists(Struct):
    names: Annotated[tuple[str, ...], COMMA_SEPARATED] = ()
    lines: tuple[str, ...] = ()
    seconds: tuple[int, ...] = ()


def test_commas_part_names_and_numbers_but_not_prose():
    typed = read('names = "Kenji, Aiko"\nlines = "quiet, as snow"\nseconds = 300, 60').convert(Lists)
    assert typed == Lists(("Kenji", "Aiko"), ("quiet, as snow",), (300, 60))
    with pytest.raises(UserError, match="whole number"):
        read("seconds = 1,800").convert(Lists)


def test_a_table_in_two_letter_cases_is_one():
    assert read("[ninjas]\nlevel = 3\n[Ninjas]\nminutes = 5").section("ninjas").data == {"level": 3, "minutes": 5}
    with pytest.raises(UserError, match='"level" is given twice'):
        read("[ninjas]\nlevel = 3\n[Ninjas]\nlevel = 4").section("ninjas")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((f'name = "{name}"', "cp932") for name in ("服部\u3000半蔵", "影", "さくら", "PC1のカゲ")),
        *((f"cover = {text}", "cp1252") for text in ("don’t", "“I’m él”", "él ", "l’été…", "“CAFÉ”", "Größe", "’tis")),
        *((f'name = "{name}"', "cp932") for name in ("半蔵", "ハヤテ", "あやめ", "斜歯忍軍")),
        *(
            (f'name = "{name}"', "cp1252")
            for name in ("José", "Åsa", "Inês", "João", "Núñez", "£5", "Tomás", "Ryû", "naïve")
        ),
        *((f'name = "{name}"', "utf-8") for name in ("♥x♥", "éxéx影", "\u200b")),
    ],
)
def test_each_encoding_is_told_from_the_others(text, encoding):
    assert decode_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize(
    "raw",
    [
        *(f'name = "{name}"'.encode("cp932") for name in ("楓", "忍者", "ゆき", "隼", "朧", "秘密")),
        "dōjō 半蔵".encode() + b"\x92s",
    ],
)
def test_one_doubtful_name_or_a_mix_of_encodings_is_refused_with_the_cure(raw):
    with pytest.raises(UserError, match=r"line 1: .*Save it as UTF-8"):
        decode_text(raw, "file")


@given(
    st.text(st.characters(exclude_categories=("Cc", "Cs"), exclude_characters="\ufeff\ufffd")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_text_in_unicode_is_read_as_it_is(text, encoding):
    assert decode_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize(("name", "encoding"), [("레이나", "cp949"), ("Ниндзя", "cp1251"), ("忍者", "euc-jp")])
def test_another_encoding_is_refused_unless_only_comments_use_it(name, encoding):
    assert decode_text(f"volume = 3 # {name}".encode(encoding), "file").startswith("volume = 3")
    with pytest.raises(UserError, match=r"line 2: .*Save it as UTF-8"):
        decode_text(f'\nname = "{name}"'.encode(encoding), "file")


def test_what_fits_no_encoding_is_refused():
    with pytest.raises(UserError, match=r"line 1: .*Save it as UTF-8"):
        decode_text(bytes(range(128, 256)), "file")
    with pytest.raises(UserError, match="Save it as plain text, in UTF-8"):
        decode_text(bytes(range(256)), "file")
