"""What is learned from a game's wordings. The box learns it once, and keeps it in the cache."""

import hashlib
import zipfile
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path

import msgspec
import numpy as np
from filelock import FileLock
from msgspec import Struct

from companion.disk import paths
from companion.grammar import build_grammar
from companion.understanding import ranker, roles
from companion.understanding.encoder import Encoder, Vectors
from companion.understanding.examples import Example, examples
from companion.understanding.hedges import Hedge, hedges
from companion.understanding.lexicon import Lexicon, Said
from companion.understanding.ranker import Ranker
from companion.understanding.wordings import Intent, files_of, wordings_of

_PARTS = ("encoder", "examples", "hedges", "learning", "lexicon", "quantities", "ranker", "roles", "tidying")
"""The modules that decide what is learned. A change to one makes the cache stale."""
_MOST_KEPT = 5


class Habits(Struct):
    """How one call is said."""

    hedges: set[Hedge] = set()
    needs: dict[str, set[str]] = {}
    """By fixed values: the slots that every wording fills. Without its count, "Red has" would mean no stars."""
    spare: set[str] = set()
    """The kinds of mention that come up without filling a slot."""
    words: set[str] = set()
    """Those outside its free text."""
    before_text: set[str] = set()
    after_text: set[str] = set()
    longest_text: int = 0


class Notes(Struct):
    intents: list[Intent]
    variants: list[tuple[str, str]]
    """Calls with fixed values. The ranker's labels are the intents, and then these."""
    roles: roles.Weights
    habits: dict[str, Habits]
    vocabulary: set[str]
    sentences: list[Said]
    """Those of the ranker's meanings, which need not be worked out again after a change."""


@dataclass(frozen=True)
class Learned:
    ranker: Ranker
    notes: Notes


def learned(game: str, encoder: Encoder | None) -> Learned:
    """From the cache, unless the wordings, the grammar or this package have changed."""
    grammars = (paths.bundled("grammars") / f"{name}.yaml" for name in ("common", game))
    sources = (*files_of(game), *grammars, *(Path(__file__).with_name(f"{part}.py") for part in _PARTS))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
    folder, name = paths.cache() / "understanding", f"{game}-{'meanings' if encoder else 'words'}"
    file = folder / f"{name}-{digest}.npz"
    found = _read(file)
    with suppress(OSError):  # with no room for it, it is learned at each start
        if found is None:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / f"{name}.lock"):
                if (found := _read(file)) is None:
                    older = sorted(folder.glob(f"{name}-*.npz"), key=lambda each: -each.stat().st_mtime)
                    found = learn(game, encoder, _read(older[0]) if older else None)
                    _write(found, file)
                    for old in older[_MOST_KEPT - 1 :]:
                        old.unlink()
    return found or learn(game, encoder)


def learn(game: str, encoder: Encoder | None, before: Learned | None = None) -> Learned:
    wordings = wordings_of(game)
    samples = {name: {said: said.lower() for said in values} for name, values in wordings.samples.items()}
    lexicon = Lexicon(build_grammar(game, samples), wordings)
    drawn = examples(lexicon)
    meant, shapes = zip(*(lexicon.masked(each.words.said) for each in drawn), strict=True)
    intents = list(dict.fromkeys(each.intent for each in drawn))
    varied = {each.intent for each in drawn if each.fixed}
    variants = sorted({(each.intent.name, each.fixed) for each in drawn if each.intent in varied and not each.exact})
    targets = np.zeros((len(drawn), len(intents) + len(variants)), np.float32)
    habits: dict[str, Habits] = defaultdict(Habits)
    for row, (each, shape) in enumerate(zip(drawn, shapes, strict=True)):
        targets[row, intents.index(each.intent)] = 1
        if each.intent in varied and not each.exact:
            targets[row, len(intents) + variants.index((each.intent.name, each.fixed))] = 1
        if each.intent.kind == "call":
            _note(habits[each.intent.name], each, shape, lexicon)
    vocabulary = {word for each in drawn for word in each.words.said}
    notes = Notes(intents, variants, roles.fit(lexicon, drawn), dict(habits), vocabulary, list(meant))
    known = dict(zip(before.notes.sentences, before.ranker.meanings, strict=True)) if before else {}
    new = [each for each in dict.fromkeys(meant) if each not in known]
    known |= zip(new, meanings_of(new, encoder), strict=True)
    return Learned(ranker.fit(shapes, np.array([known[each] for each in meant]), targets), notes)


def meanings_of(sentences: list[Said], encoder: Encoder | None) -> Vectors:
    return encoder.encode(sentences) if encoder else np.zeros((len(sentences), 0), np.float32)


def _note(habits: Habits, example: Example, shape: Said, lexicon: Lexicon) -> None:
    call, said = example.intent.name, example.words.said
    if not example.exact:
        filled = {*example.slots.values()}
        habits.needs[example.fixed] = habits.needs.get(example.fixed, filled) & filled
    habits.hedges |= hedges(shape)
    habits.spare |= {each.kind for each in lexicon.mentions(said) if not any(lexicon.readings(each, call))}
    text = [at for at, slot in example.slots.items() if slot == lexicon.takes_text(call)]
    habits.words |= {word for at, word in enumerate(said) if at not in text}
    if text:
        habits.before_text.add("#" if text[0] - 1 in example.slots else said[text[0] - 1])
        habits.longest_text = max(habits.longest_text, len(text))
        habits.after_text.add((*said, "$")[text[-1] + 1])


def _read(file: Path) -> Learned | None:
    try:
        with np.load(file) as kept:
            arrays = {each.name: kept[each.name] for each in fields(Ranker)}
            return Learned(Ranker(**arrays), msgspec.msgpack.decode(kept["notes"].tobytes(), type=Notes))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None


def _write(found: Learned, file: Path) -> None:
    arrays = {each.name: getattr(found.ranker, each.name) for each in fields(Ranker)}
    with file.with_suffix(".part").open("wb") as part:
        np.savez(part, notes=np.frombuffer(msgspec.msgpack.encode(found.notes), np.uint8), **arrays)
    file.with_suffix(".part").replace(file)
