"""The page uses no CSS that is newer than the browsers that the manual names."""

import re
from pathlib import Path

import pytest

from companion.page.server import page_files
from tests.furnished import GAMES

KNOWN = {
    "property": Path(__file__).with_name("old-css.txt").read_text().partition("\n")[2]
    + " -webkit-box-orient -webkit-line-clamp -webkit-text-size-adjust",
    "selector": "active after before checked disabled empty first-child first-of-type focus focus-within hover is"
    " last-child last-of-type not nth-child nth-of-type only-child placeholder root where",
    "function": "attr brightness calc clamp env inset linear-gradient max min minmax radial-gradient repeat"
    " repeating-linear-gradient rotate scale scaleX translate translateX translateY var",
    "unit": "ch deg em fr ms px rem s vh vmin vmax vw",
    "rule": "keyframes media",
}


def too_new(css):
    css = re.sub(r'/\*.*?\*/|"[^"\n]*"|#\w+', "", css, flags=re.DOTALL)
    heads, bodies = " ".join(re.findall(r"([^{}]*)\{", css)), ";".join(re.findall(r"\{([^{}]*)\}", css))
    used = {
        "property": re.findall(r"(?:^|;)\s*(-?[a-z][a-z-]*)\s*:", bodies),
        "selector": re.findall(r":([a-z-]+)", heads),
        "function": re.findall(r"([\w-]+)\(", bodies),
        "unit": re.findall(r"(?<![\w-])-?[\d.]+([a-z]+)", bodies),
        "rule": re.findall(r"@([a-z-]+)", heads),
    }
    syntax = re.findall(r"&|[<>]=|(?<![-\w])content:\s*/|\b(?:subgrid|anywhere)\b", css)
    return {name for kind, names in used.items() for name in names if name not in KNOWN[kind].split()} | {*syntax}


def test_no_style_sheet_is_too_new():
    texts = {name: path.read_text() for name, path in page_files(GAMES).items() if name.endswith(".css")}
    texts["pair.html"] = re.search("<style>(.*)</style>", page_files(())["pair.html"].read_text(), re.DOTALL)[1]
    assert len(texts) > len(GAMES)
    assert {name: found for name, text in texts.items() if (found := too_new(text))} == {}


@pytest.mark.parametrize(
    "css",
    [
        "a { rotate: 3deg; }",
        "a { color: red; height: 100dvh; }",
        "a:has(b) { color: red; }",
        "a { color: color-mix(in srgb, red, blue); }",
        "@container (min-width: 9em) { a { color: red; } }",
        'a::before { content: "x" / ""; }',
    ],
)
def test_the_check_notices_what_is_too_new(css):
    assert too_new(css)
