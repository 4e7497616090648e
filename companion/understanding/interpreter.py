"""The model and each game's parser, loaded when they are first needed."""

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from companion.disk import paths
from companion.disk.hub import HubModel, NoModel, fetch
from companion.grammar.source import read_sounds

if TYPE_CHECKING:
    from companion.understanding.encoder import Encoder
    from companion.understanding.parser import Parser

MODEL = HubModel(
    "meaning model",
    "Xenova/all-MiniLM-L6-v2",
    {
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        "vocab.txt": "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
    },
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
)
OFF = "off"


def chosen(setting: str | None) -> str | None:
    """The model's folder, or `OFF`, or None for the one from the hub."""
    choice = os.environ.get("COMPANION_MEANING") or setting
    return OFF if choice and choice.lower() == OFF else choice


def prepare(choice: str | None, games: Iterable[str]) -> Path | None:
    """Fetch the model and learn the games now, so that no request waits for it. A `NoModel` is raised last."""
    if choice == OFF:
        return None
    interpreter = Interpreter(choice, {})
    for game in games:
        interpreter.parser(game)
    if interpreter.trouble:
        raise NoModel(interpreter.trouble)
    return Path(choice) if choice else MODEL.folder


class Interpreter:
    """Any thread may ask it for a parser. Only one may use that parser."""

    def __init__(self, choice: str | None, sounds: Mapping[str, Sequence[str]]) -> None:
        self.choice = choice
        self.online = True
        """Whether a missing model is fetched on the spot. Live play cannot wait for that."""
        self.trouble: str | None = None
        """Why there is no model. Requests are then understood by their words alone, and less often."""
        self._sounds = sounds
        self._encoder: Encoder | None = None
        self._parsers: dict[str, Parser] = {}
        self._told = False
        self._lock = threading.Lock()

    def news(self) -> str | None:
        """Why there is no model. It is given only once, so that the table is not told again."""
        fresh, self._told = None if self._told else self.trouble, self.trouble is not None
        return fresh and f"{fresh} Until then, I follow fewer wordings."

    def parser(self, game: str) -> "Parser":
        if game not in self._parsers:
            with self._lock:
                self._parsers[game] = self._parsers.get(game) or self._load(game)
        return self._parsers[game]

    def reload(self) -> None:
        """Look for the model again, now that it has been fetched."""
        with self._lock:
            self.trouble, self._parsers = None, {}

    def _load(self, game: str) -> "Parser":
        # Imported here, so that the exact phrases wait for neither numpy nor the model.
        from companion.understanding.encoder import Encoder
        from companion.understanding.parser import Parser

        if self._encoder is None and self.trouble is None:
            try:
                self._encoder = Encoder(fetch(MODEL, Path(self.choice) if self.choice else None, online=self.online))
            except NoModel as error:
                self.trouble = str(error)
        sounds = {**read_sounds(paths.bundled("grammars") / "sounds.yaml"), **self._sounds}
        return Parser(game, self._encoder, sounds)
