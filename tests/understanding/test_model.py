import subprocess
import sys

import pytest

from companion.understanding.interpreter import Interpreter
from tests.runner import Sitting


@pytest.mark.parametrize("content", [None, b"not a model"])
def test_without_the_model_it_says_so_once_and_goes_by_words(tmp_path, content):
    for name in ("model_quantized.onnx", "vocab.txt") if content else ():
        (tmp_path / name).write_bytes(content)
    sitting = Sitting("ninjas", started=True)
    sitting.table.conversation.interpreter = Interpreter(str(tmp_path), {})
    sitting.play("Sensei, stop the clock", "Sensei, who is Front?")
    assert sitting.said == ["Paused.", "Red is Front."]
    (notice,) = sitting.notices
    assert str(tmp_path) in notice


def test_exact_phrases_load_no_model():
    program = (
        "import sys; from tests.runner import Sitting;"
        "Sitting(started=True).play('Point!', 'He runs.', 'Sensei, undo', 'Hey Sensei, score please');"
        "sys.exit(bool({'numpy', 'onnxruntime'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
