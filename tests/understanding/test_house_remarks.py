"""Talk about names, counters and notes, with the learned wordings in use."""

from companion.inputs import Speech

REMARKS = """
Red is called away
call me a taxi
call me crazy
Kestrel is a great name
Kestrel is hungry
Kestrel called the guard
Kestrel's name is catchy
call Blue's bluff
note taken
nobody is playing Yellow
the alarm is really loud
the alarm goes off
don't put alarm up
should we put alarm up two?
if alarm goes up two we are dead
he leans on the counter
on that note, let's eat
that was a good note
remember that time we failed?
noted
"""


def test_a_remark_that_mentions_one_changes_nothing(sit):
    sitting = sit("ninjas", "Red is called Kestrel", "start a counter called alarm", started=True)
    table, entry = sitting.table, sitting.table.position.entry
    for remark in REMARKS.strip().splitlines():
        sitting.play(f"Sensei, {remark}")
        table.announcer.drop_question()
        assert table.position.entry == entry, remark
    sitting.play("alarm up two", "note: this is only talk", "Blue is called Badger", "Kestrel draws her sword")
    table.take(Speech("Sensei note how the master moves", sure=False))
    assert table.position.entry == entry


def test_a_note_is_not_taken_for_a_secret_or_an_order_of_the_games(sit):
    sitting = sit("shinobigami", "Red is Kurama", "Blue is Hasuba")
    sitting.play("Sensei, note: Red's Secret is that she works for Otogi", "Sensei, note: Red knows Blue's location")
    assert "Otogi" not in str(sitting.lines)
    sitting.play("Sensei, note that Blue knows Red's location")
    assert [line["call"] for line in sitting.events("heard")] == ["note", "know"]
