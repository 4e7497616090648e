import threading

from companion.play.preparing import Preparer
from companion.understanding.interpreter import Interpreter


def finish():
    for thread in threading.enumerate():
        if thread.name == "understanding":
            thread.join()


def test_a_game_is_made_ready_once_beside_play():
    interpreter, loaded = Interpreter(None, {}), []
    interpreter.parser = loaded.append
    preparer = Preparer(interpreter)
    preparer.prepare("ninjas")
    preparer.prepare("ninjas")
    finish()
    assert loaded == ["ninjas"]


def test_closing_does_not_wait_for_it():
    interpreter, loaded = Interpreter(None, {}), []
    interpreter.parser = loaded.append
    preparer = Preparer(interpreter)
    preparer.prepare("ninjas")
    preparer.close()
    finish()
    assert loaded == []
