"""Alarms, inputs and duties fail apart."""

import signal
import threading
import time

from companion.games.ninjas.game import Ninjas
from companion.inputs import Line
from companion.play.loop import TICK_S, Loop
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


def test_a_signal_that_is_handled_late_still_stops_the_loop():
    """On a busy machine the handler runs after the loop's wait should have ended."""
    sitting, loop, rescued = Sitting(), Loop(), []

    def stop_late(*_):
        time.sleep(2 * TICK_S)
        loop.stop()

    sender = threading.Timer(TICK_S / 2, signal.pthread_kill, (threading.get_ident(), signal.SIGUSR1))
    rescuer = threading.Timer(20, loop.put, (lambda: rescued.append(True),))
    loop.put(sender.start)
    rescuer.start()
    before = signal.signal(signal.SIGUSR1, stop_late)
    try:
        loop.run(sitting.table)
    finally:
        rescuer.cancel()
        signal.signal(signal.SIGUSR1, before)
    assert not rescued
