from companion.inputs import NearMiss
from companion.page.talk import Talk
from tests.runner import Sitting


def test_a_near_miss_is_shown_but_makes_no_sound_and_changes_nothing():
    sitting = Sitting(started=True)
    sitting.table.attach(talk := Talk(sitting.table))
    before, lines, tones = sitting.state, len(sitting.lines), len(sitting.tones)
    sitting.table.take(NearMiss("blue front"))
    assert talk.heard == 'Was that "Blue Front"? Shout it again.'
    assert ([line["event"] for line in sitting.lines[lines:]], sitting.tones[tones:]) == (["near_miss"], [])
    assert sitting.state == before
