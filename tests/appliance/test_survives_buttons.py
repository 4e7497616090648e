"""The running program against buttons that misbehave, and against its own bugs."""

import pytest

from tests.appliance.exam import assert_play_goes_on, throw, timed_exam
from tests.program import TAP_S
from tests.sound_card import wait_for

pytestmark = pytest.mark.live

STUCK_SOONER = "from companion.panel import gestures; gestures.STUCK_S = 1.5"
BUGGY_DICE_BUTTON = """
from companion.games.ninjas.game import Ninjas
sound_button = Ninjas.button
def button(game, state, gesture, moment):
    return 1 / 0 if gesture.button == "dice" else sound_button(game, state, gesture, moment)
Ninjas.button = button
"""


def rolls(program):
    program.type("Sensei, volume five")  # all that was queued before it has been played
    program.expect_said("Volume 5")
    return sum(line["event"] == "rolled" for line in program.events)


def test_a_button_bounces_is_mashed_sticks_and_its_handler_raises():
    with timed_exam(prelude=STUCK_SOONER) as program:
        program.expect("ready")

        chatter = [(True, 0), (False, 0)] * 4
        program.drive("dice", *chatter, (True, 2 * TAP_S), *chatter, (False, TAP_S))
        assert rolls(program) == 1

        program.drive("dice", *[(True, 0.04), (False, 0.04)] * 15)
        assert rolls(program) == 16
        assert_play_goes_on(program)

        program.drive("red", (True, 0))
        program.expect_said("The red button is stuck")
        assert_play_goes_on(program)
        program.drive("red", (False, TAP_S))
        program.expect_said("The red button is working again")
        throw(program, "green")
        assert program.times_said("red button") == 2

        program.inside(BUGGY_DICE_BUTTON)
        for _ in range(3):
            program.press("dice")
        assert_play_goes_on(program)
        assert program.times_said("Something went wrong") == 1
        wait_for(lambda: any("ZeroDivisionError" in notice for notice in program.notices))
        assert program.stop() == 0
