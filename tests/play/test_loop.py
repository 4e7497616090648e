"""Alarms, inputs and duties fail apart."""

from companion.games.ninjas.game import Ninjas
from companion.inputs import Line
from companion.play.loop import Loop
from tests.runner import Sitting


def test_a_failing_alarm_and_duty_stop_neither_input_nor_other_duties_nor_time(monkeypatch):
    sound = Ninjas.apply

    def apply(game, state, command, turn):
        return 1 / 0 if command.call == "time_up" else sound(game, state, command, turn)

    monkeypatch.setattr(Ninjas, "apply", apply)
    sitting, loop, fed = Sitting(started=True, minutes=1), Loop(), []
    sitting.table.ledger.clock_s = 60
    loop.each_turn += [lambda: [][0], lambda: fed.append(True)]
    for job in (Line("Point!"), Line("Point!"), Line("Sensei, add 5 minutes"), loop.stop):
        loop.put(job)
    loop.run(sitting.table)
    assert (sitting.state["score"], sitting.state["seconds_left"] > 240, len(fed)) == (2, True, 4)
    assert [notice.split()[2] for notice in sitting.notices] == ["ZeroDivisionError", "IndexError"]
