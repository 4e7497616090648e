"""Every happening has words. test_cases.py shows that all the words are reached."""

import ast
from pathlib import Path

import pytest
from jinja2.meta import find_undeclared_variables

from companion import games
from tests.runner import Sitting

TELLING = {"tell", "refuse", "confirm", "asking"}


def names_in(argument):
    if isinstance(argument, ast.IfExp):
        return names_in(argument.body) + names_in(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


def told_in(package):
    """Each happening that the rules name, with the details that they give it and where."""
    for path in package.glob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.keyword) and call.arg == "refusal":  # a guard's
                yield from ((name, set(), f"{path.name}:{call.lineno}") for name in names_in(call.value))
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in TELLING:
                details = {keyword.arg for keyword in call.keywords}
                for name in (name for argument in call.args for name in names_in(argument)):
                    yield name, details, f"{path.name}:{call.lineno}"


@pytest.mark.parametrize("game", games.NAMES)
def test_every_happening_has_words_and_gives_them_their_details(game):
    catalogue = Sitting(game).table.ledger.game.catalogue
    told = list(told_in(Path(games.__file__).parent / game))
    assert {name for name, _, _ in told} == catalogue.wording.happenings.keys()
    for name, details, place in told:
        templates = " ".join(f"{line.tone} {line.say} {line.ask}" for line in catalogue.wording.lines(name))
        assert templates.strip(), name
        assert find_undeclared_variables(catalogue.jinja.parse(templates)) <= details, place
