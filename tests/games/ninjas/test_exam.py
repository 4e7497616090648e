"""What a script cannot say: properties, doubtful voices and late recognition."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import UserError
from companion.games.game import Played
from companion.inputs import COLOURS, Command, Source
from tests.runner import Sitting

voices = st.sampled_from(["", *(f"{colour}: " for colour in COLOURS)])
throws = st.sampled_from(["Point", "Goal", "Enemy", "Cheat", "Red Front", "Blue Front", "Green Front"])
fixes = st.sampled_from(
    [
        "Ninja Down",
        "blue: Ninja Down",
        "Sensei, Red has no stars",
        "Sensei, Green has eight stars",
        "Sensei, that was Blue",
        "Sensei, Green is Front",
        "Sensei, stars 0 9 0",
        "Sensei, cancel the swap",
    ]
)


@given(st.sampled_from(["", "Yellow!", "Yellow! Purple!"]), st.lists(st.tuples(voices, throws) | fixes, max_size=40))
def test_stars_are_conserved_and_every_throw_scores(joining, lines):
    sitting = Sitting(level=10, started=True).play(joining)
    thrown = 0
    for line in lines:
        thrown += isinstance(line, tuple)
        state = sitting.play("wait 5", "".join(line)).state
        assert sum(state["stars"].values()) == 3 * len(state["stars"])
        assert min(state["stars"].values()) >= 0
        assert sum(state["thrown"].values()) == thrown
        assert sorted(filter(None, state["roles"].values())) == ["cheat", "enemy", "goal"]


def spoken(call, **fields):
    return Command(call, source=Source.SPEECH, sure=False, **fields)


@pytest.mark.parametrize(("age_s", "outcome"), [(0.9, "passed"), (0.3, "failed")])
def test_a_pass_counts_from_when_it_was_shouted(age_s, outcome):
    sitting = Sitting(minutes=1, started=True).play("wait 60.5")
    sitting.table.take(spoken("pass", age_s=age_s))
    assert sitting.play("wait 20").state["outcome"] == outcome


def test_a_guess_from_the_voice_is_used_but_yields_to_the_rules():
    sitting = Sitting(started=True)
    sitting.table.take(spoken("point", by="green"))
    assert sitting.state["thrown"] == {"red": 0, "blue": 0, "green": 1}
    sitting.table.take(spoken("point", by="red"))
    sitting.table.take(spoken("enemy", by="green"))
    assert sitting.state["front"] == "red"
    assert sitting.state["thrown"] == {"red": 0, "blue": 2, "green": 1}


def test_a_whisper_is_expected_just_after_a_last_star():
    def down(sitting):
        return sitting.table.attention().expectations.of("down", None)

    sitting = Sitting(started=True).play("Cheat! Cheat!")
    usual = down(sitting).odds
    assert down(sitting.play("Cheat!")).odds > usual
    assert down(sitting).by["green"] > 0.9
    assert down(sitting.play("wait 30")).odds < usual


def test_a_level_chosen_aloud_is_kept_until_the_settings_are_edited(tmp_path):
    journal = tmp_path / "journal.sqlite3"
    Sitting(journal=journal).play("Sensei, game two")
    assert Sitting(journal=journal).state["level"] == 2
    assert Sitting(journal=journal, settings="[ninjas]\nlevel = 4").state["level"] == 4


def test_warnings_chosen_aloud_are_kept_until_the_settings_are_edited(tmp_path):
    journal = tmp_path / "journal.sqlite3"
    Sitting(journal=journal).play("Sensei, warn us at two minutes")
    assert Sitting(journal=journal).state["warnings"] == [120]
    assert Sitting(journal=journal, settings="[ninjas]\nwarnings = [45]").state["warnings"] == [45]


def test_the_record_has_each_ninjas_calls_as_they_look_at_the_end():
    sitting = Sitting(started=True).play("Point! Point! Point!", "green: Ninja Down", "Sensei, Green leaves", "Pass!")
    players = sitting.table.ledger.here.sitting.record.players
    assert players == {"red": Played(0), "blue": Played(0), "green": Played(3, {"Point": 3})}


def test_an_invented_role_cannot_take_a_call_that_exists():
    with pytest.raises(UserError, match=r'line 3: "Point" cannot be a Role\'s call'):
        Sitting(settings='[[ninjas.roles]]\nname = "Scout"\ncall = "Point"')


def test_a_call_that_the_table_never_makes_needs_more_evidence_until_it_is_made():
    def odds(call):
        return sitting.table.attention().expectations.of(call, None).odds

    sitting = Sitting(started=True)
    assert odds("point") == odds("enemy") == 1
    for _ in range(4):
        sitting.play("green: Point!", "Green, Front!", "wait 5", "red: Point!", "Red, Front!", "wait 5")
    unmade = odds("enemy")
    assert unmade < 0.5 < 1 < odds("point")
    sitting.play("Enemy!")
    assert odds("enemy") == 1
    sitting.play("Sensei, cancel Enemy")
    assert odds("enemy") == unmade


def test_one_stray_call_in_a_long_silence_does_not_make_the_next_likely():
    sitting = Sitting(started=True).play("wait 600", "Point!")
    assert sitting.table.attention().expectations.of("point", None).odds < 0.3


def test_a_call_that_is_rare_or_costly_needs_more_evidence_and_so_does_a_quiet_table():
    def odds(call):
        return sitting.table.attention().expectations.of(call, None).odds

    sitting = Sitting(started=True, level=3)
    assert max(odds("pass"), odds("down")) <= odds("point") / 6
    sitting.play("wait 600")
    assert odds("point") == 0.2


def test_pass_is_likelier_once_the_exam_is_well_under_way_but_still_needs_more_evidence_than_a_throw():
    def odds(call):
        return sitting.table.attention().expectations.of(call, None).odds

    sitting = Sitting(started=True)
    at_first = odds("pass")
    for _ in range(2):
        sitting.play("green: Point!", "Green, Front!", "wait 5", "red: Point!", "Red, Front!", "wait 5")
    assert at_first < odds("pass") <= odds("point") / 6


def test_any_call_but_a_tag_or_pass_may_be_explained():
    shouts = Sitting(started=True).table.attention().expectations.shouts
    assert {shout.call for shout in shouts if shout.unexplained} == {"front", "pass"}


def test_the_state_does_not_depend_on_when_a_throw_was_made():
    early, late = (Sitting(started=True).play(*lines).state for lines in (("Point!", "wait 9"), ("wait 9", "Point!")))
    assert early == late
