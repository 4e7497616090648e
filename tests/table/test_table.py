import sqlite3

from companion.events import Status
from companion.games import NAMES
from companion.inputs import Action, Command, Gesture, Health, Line, Source
from tests.runner import Sitting


def test_a_command_is_on_disk_before_it_is_shown(tmp_path):
    journal = tmp_path / "journal.sqlite3"
    sitting = Sitting(started=True, dice=[3, 4], journal=journal)
    saved = []

    class Recorder:
        def show(self, event, at):
            if type(event).__name__ != "Heard":
                saved.append(sqlite3.connect(journal).execute("SELECT faces FROM entries").fetchall()[-1])

    sitting.table.announcer.outputs.append(Recorder())
    sitting.play("press dice")
    assert set(saved) == {("[3,4]",)}


def test_each_timer_event_in_a_wait_has_its_own_time():
    sitting = Sitting(minutes=2, started=True).play("wait 500")
    assert [line["at"] for line in sitting.events("said")] == [60, 90, 120, 123]


def test_heard_says_whom_a_call_names_and_who_said_it():
    heard = Sitting(started=True).play("red: Blue, Front!", "Point").events("heard")
    assert [(line["call"], line["who"], line["by"]) for line in heard] == [
        ("front", "blue", "red"),
        ("point", None, None),
    ]


def test_a_command_needs_the_name_unless_the_button_is_held_or_it_is_typed_at_the_prompt():
    sitting = Sitting(started=True).play("Enemy! Enemy! Enemy!", "undo", "yes")
    assert sitting.state["score"] == 3
    assert sitting.play("hold sensei", "undo", "undo").state["score"] == 2
    sitting.table.take(Line("undo", addressed=True))
    assert sitting.state["score"] == 1


def test_a_real_hold_lasts_until_just_after_its_release():
    sitting = Sitting(started=True)
    sitting.table.take(Gesture("sensei", Action.HOLD, until_release=True))
    assert sitting.play("wait 15").table.attention().addressed
    sitting.table.take(Gesture("sensei", Action.RELEASE))
    assert sitting.play("wait 1", "press dice").table.attention().addressed
    assert sitting.state["outcome"] is None
    assert not sitting.play("wait 1").table.attention().addressed


def test_sensei_with_undo_pauses():
    assert Sitting(started=True).play("Point!", "hold sensei", "press undo").state["paused"]


def test_the_menu_steps_picks_and_lapses():
    sitting = Sitting(started=True).play("Point!", "press undo", "hold undo", "press sensei")
    assert sitting.state["score"] == 1
    assert sitting.play("hold undo", "press dice", "press sensei").state["phase"] == "roll_call"
    sitting.play("hold undo", "wait 60", "press dice")
    assert len(sitting.events("rolled")) == 1
    sitting.play("hold undo", "press dice", "press dice", "press sensei", "press sensei")
    assert sitting.state["game"] == NAMES[1]


def test_another_game_leaves_the_exam_waiting():
    sitting = Sitting(started=True).play("Point!", "wait 10", "Sensei, play Shinobishonen", "wait 4000")
    assert sitting.state["game"] == "shinobishonen"
    state = sitting.play("Sensei, play ninjas").state
    assert (state["score"], state["seconds_left"], state["paused"]) == (1, 1790, True)
    assert sitting.play("Sensei, undo").state["game"] == "shinobishonen"


def test_an_undone_new_game_is_not_the_one_to_come_back_to():
    sitting = Sitting(started=True).play("Point!", "Sensei, new game", "Sensei, undo")
    assert sitting.play("Sensei, play Shinobishonen", "Sensei, play ninjas").state["score"] == 1


def test_shutting_down_needs_a_prompt_yes():
    sitting, off = Sitting(), []
    sitting.table.box.power_off = lambda: off.append(True)
    sitting.play("Sensei, shut down", "no", "yes", "Sensei, shut down", "wait 60", "yes")
    assert not off
    sitting.play("Sensei, shut down", "press sensei")
    assert off


def test_muted_it_takes_no_speech_until_the_button_is_pressed():
    sitting = Sitting(started=True).play("Sensei, mute")
    sitting.table.take(Command("point", source=Source.SPEECH))
    assert (sitting.state["score"], sitting.table.scene().status) == (0, Status.MUTED)
    assert not sitting.play("press sensei").table.attention().muted


def test_the_volume_is_kept_until_the_setting_is_edited(tmp_path):
    journal = tmp_path / "journal.sqlite3"
    Sitting(journal=journal).play("Sensei, louder", "Sensei, louder", "Sensei, quieter")
    assert Sitting(journal=journal).table.scene().volume == 8
    assert Sitting(journal=journal, settings="volume = 3").table.scene().volume == 3


def test_quiet_keeps_the_answers_and_drops_the_rest():
    assert Sitting(settings='talk = "quiet"').play("Red! Blue! Green!", "Sensei, time").said == ["30 minutes left."]


def test_a_fault_and_its_end_are_each_told_once():
    sitting = Sitting()
    for fault in (None, "It is gone.", "It is gone."):
        sitting.table.take(Health("microphone", fault, "Plug it in."))
    assert sitting.table.scene().status is Status.FAULTY
    for health in (Health("microphone"), Health("recognizer"), Health("panel", "No pins.", optional=True)):
        sitting.table.take(health)
    assert sitting.said == ["It is gone.", "The microphone is working again."]
    assert sitting.notices == ["It is gone. Plug it in.", "The microphone is working again.", "No pins."]
    assert sitting.table.scene().status is Status.LISTENING


def test_volume_zero_is_silence_and_quieter_stops_short_of_it():
    sitting = Sitting().play(*["Sensei, quieter"] * 5)
    assert sitting.table.scene().volume == 1
    assert sitting.play("Sensei, volume zero", "Sensei, quieter").table.scene().volume == 0
