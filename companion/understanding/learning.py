"""What is learned from a game's wordings. The box learns it once, and keeps it in the cache."""

import hashlib
import re
import zipfile
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from filelock import FileLock
from msgspec import Struct

from companion.disk import paths
from companion.grammar import build_grammar
from companion.grammar.source import common_files
from companion.understanding import ranker, slot_choice
from companion.understanding.encoder import Encoder, Vectors
from companion.understanding.examples import examples
from companion.understanding.ranker import Ranker
from companion.understanding.slots import Slots, Words, literal_words, plain
from companion.understanding.usage import Usage
from companion.understanding.wordings import Intent, files_of, stem, wordings_of

_MODULES = (
    "encoder",
    "examples",
    "hedges",
    "learning",
    "quantities",
    "ranker",
    "sentence",
    "slot_choice",
    "slots",
    "usage",
    "wordings",
)
"""These decide what is learned, so a change to one makes the cache stale."""
_MOST_KEPT = 5


class Facts(Struct):
    """All that is learned besides the ranker."""

    intents: list[Intent]
    usages: list[Usage]
    """One for each intent."""
    variants: list[tuple[str, str]]
    """Calls with fixed values. The ranker's labels are the intents, and then these."""
    slot_weights: slot_choice.Weights


class Learned(NamedTuple):
    ranker: Ranker
    facts: Facts


def learned(game: str, encoder: Encoder | None) -> Learned:
    """From the cache, unless the wordings, the grammar or this package have changed."""
    grammars = (*common_files(paths.bundled("grammars")), paths.bundled("grammars") / f"{game}.yaml")
    sources = (*files_of(game), *grammars, *(Path(__file__).with_name(f"{name}.py") for name in _MODULES))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
    folder, name = paths.cache() / "understanding", f"{game}-{'meanings' if encoder else 'words'}"
    file = folder / f"{name}-{digest}.npz"
    found = _read(file)
    with suppress(OSError):  # with no room for it, it is learned at each start
        if found is None:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / f"{name}.lock"):
                if (found := _read(file)) is None:
                    _write(found := learn(game, encoder), file)
                    for old in sorted(folder.glob(f"{name}-*.npz"), key=lambda each: each.stat().st_mtime)[
                        :-_MOST_KEPT
                    ]:
                        old.unlink()
    return found or learn(game, encoder)


def learn(game: str, encoder: Encoder | None) -> Learned:
    wordings = wordings_of(game)
    samples = {name: {said: said.lower() for said in values} for name, values in wordings.samples.items()}
    known = Slots(build_grammar(game, samples), wordings)
    drawn = examples(known)
    meant, shapes = zip(*(known.masked(each.sentence) for each in drawn), strict=True)
    usages = {each.intent: Usage() for each in drawn}
    varied = {each.intent for each in drawn if each.fixed}
    variants = sorted({(each.intent.name, each.fixed) for each in drawn if each.intent in varied and not each.exact})
    labels = {label: at for at, label in enumerate((*usages, *variants))}
    targets = np.zeros((len(drawn), len(labels)), np.float32)
    for row, each in enumerate(drawn):
        targets[row, labels[each.intent]] = 1
        if each.intent in varied and not each.exact:
            targets[row, labels[each.intent.name, each.fixed]] = 1
        usages[each.intent].learn(each, known)
    _add_undrawn_words(usages, known)
    facts = Facts([*usages], [*usages.values()], variants, slot_choice.fit(known, drawn))
    return Learned(ranker.fit(shapes, meanings_of([*meant], encoder), targets), facts)


def meanings_of(sentences: list[Words], encoder: Encoder | None) -> Vectors:
    return encoder.encode(sentences) if encoder else np.zeros((len(sentences), 0), np.float32)


def _add_undrawn_words(usages: dict[Intent, Usage], known: Slots) -> None:
    """The words of a template that no example happened to use, and the synonyms of them all."""
    for heading, templates in known.wordings.calls.items():
        usage = usages[Intent("call", heading.split()[0])]
        usage.words |= literal_words(templates)
        for slot in {*re.findall(r"\{(\w+):_\}", templates)} - known.wordings.stand_ins.keys():
            usage.words |= {word for words, values in known.phrases("").items() if slot in values for word in words}
    groups = [{*plain(line)} for line in known.wordings.synonyms.splitlines()]
    for usage in usages.values():
        stems = {*map(stem, usage.words)}
        usage.words |= {word for group in groups if stems & {*map(stem, group)} for word in group}


def _read(file: Path) -> Learned | None:
    try:
        with np.load(file) as kept:
            arrays = {each.name: kept[each.name] for each in fields(Ranker)}
            return Learned(Ranker(**arrays), msgspec.msgpack.decode(kept["facts"].tobytes(), type=Facts))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return None


def _write(found: Learned, file: Path) -> None:
    with file.with_suffix(".part").open("wb") as part:
        np.savez(part, facts=np.frombuffer(msgspec.msgpack.encode(found.facts), np.uint8), **vars(found.ranker))
    file.with_suffix(".part").replace(file)
