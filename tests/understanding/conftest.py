import pytest

from companion.understanding.interpreter import Interpreter
from tests.runner import Sitting


@pytest.fixture(scope="session")
def interpreter():
    """With the real model, which script/setup has fetched."""
    made = Interpreter(None, {})
    made.parser("ninjas")
    assert made.trouble is None
    return made


@pytest.fixture
def sit(interpreter):
    def sit(game, *phrases, **options):
        sitting = Sitting(game, **options)
        sitting.table.conversation.interpreter = interpreter
        sitting.play(*(f"Sensei, {phrase}" for phrase in phrases)).forget()
        return sitting

    return sit
