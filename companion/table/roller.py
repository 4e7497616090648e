"""Where the faces come from."""

from collections import deque
from collections.abc import Sequence
from secrets import randbelow

from msgspec.structs import replace

from companion.errors import UserError
from companion.events import Rolled
from companion.words import counted


class WrongFaces(Exception):
    """The faces that a player spoke do not fit the roll. The message is for saying aloud."""


class Roller:
    """The dice of one command: first the faces spoken, then those of `--dice`, then the system's randomness."""

    def __init__(self, spoken: Sequence[int], scripted: deque[int]) -> None:
        self.faces: list[int] = []
        self._sides: list[int] = []
        self._spoken, self._own = deque(spoken), len(spoken)
        self._described = 0
        self._scripted = scripted

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        if 0 < len(self._spoken) < count:
            raise WrongFaces(f"That roll takes {len(self.faces) + count} dice.")
        faces = tuple(self._face(sides) for _ in range(count))
        self.faces += faces
        self._sides += [sides] * count
        return faces

    def describe(self, rolled: Rolled) -> Rolled:
        """Add what only the roller knows: the dice's sides, and whose they were. Rolls come here in their order."""
        size = len(rolled.faces)
        starts = range(self._described, len(self.faces))
        at = next((at for at in starts if tuple(self.faces[at : at + size]) == rolled.faces), None)
        if at is not None:
            self._described = at + size
        sides = set(self._sides if at is None else self._sides[at : at + size])
        return replace(rolled, sides=sides.pop() if len(sides) == 1 else None, own=at is not None and at < self._own)

    def check_all_used(self) -> None:
        if self.faces and self._spoken:
            raise WrongFaces(f"That roll takes only {counted(len(self.faces), 'die', 'dice')}.")

    def _face(self, sides: int) -> int:
        if self._spoken:
            if (face := self._spoken.popleft()) > sides:
                raise WrongFaces(f"Those dice have only {sides} sides.")
            return face
        if self._scripted:
            if (face := self._scripted.popleft()) > sides:
                raise UserError(f"--dice: {face} came up for a d{sides}. Give that roll faces from 1 to {sides}.")
            return face
        return randbelow(sides) + 1
