"""The forms that the page makes from offers can be read by a player."""

import pytest

from companion.games.game import TABLE, Game
from companion.page.controls import controls
from tests.furnished import GAMES, furnished


@pytest.mark.parametrize("game", GAMES)
def test_each_field_has_a_label_of_its_own_and_its_numbers_in_order(game, monkeypatch):
    table = furnished(game).table
    for hook in ("offers", "allows"):  # so that every call has a form, with all of its fields
        monkeypatch.setattr(type(table.ledger.game), hook, getattr(Game, hook))
    made = controls(table, TABLE, table.offers(TABLE))
    assert {each.call for each in made.offers} >= table.grammar().game_phrases.keys()
    for control in made.offers:
        labels = [field.question for field in control.slots]
        assert len({*labels}) == len(labels), (control.call, labels)
        for field in control.slots:
            values = [] if field.choices is None else [value for value, _ in made.lists[field.choices]]
            numbers = [value for value in values if isinstance(value, int)]
            assert numbers != values or numbers == sorted(numbers), (control.call, field.name)
            if values == [field.name]:
                assert field.question != f"Which {field.name}?", control.call
            assert field.question != "Which timer?" or "timer" in control.call, control.call


def test_a_length_of_time_is_asked_in_minutes_with_the_usual_ones_a_tap_away(pages):
    (table,) = pages(started=True).open("table")
    for call in ("add_minutes", "set_timer"):
        (control,) = (each for each in table.frame["controls"]["offers"] if each["call"] == call)
        (wanted,) = (field for field in control["slots"] if field.get("wanted"))
        assert (wanted["name"], [5, "5 min"] in wanted["usual"]) == ("minutes", True)
