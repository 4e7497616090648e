"""Turns Whisper's published weights into CTranslate2's 8-bit form, without torch. It runs in a child process."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open

from companion.hearing.whisper.transcriber import keep_silence
from companion.native.child import Parent

_LAYERS, _HEADS = 4, 6


def serve(parent: Parent, published: Path, converted: Path) -> None:
    convert(published, converted)
    keep_silence(converted)
    parent.send(None)


def convert(published: Path, converted: Path) -> None:
    spec = WhisperSpec(_LAYERS, _HEADS, _LAYERS, _HEADS)
    with safe_open(published / "model.safetensors", "numpy") as file:
        _Filler(file).fill(spec)
    tokenizer = json.loads((published / "tokenizer.json").read_bytes())
    numbers = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(numbers, key=numbers.__getitem__))
    generation = json.loads((published / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = []
    spec.validate()
    spec.optimize("int8")
    spec.save(str(converted))


class _Filler:
    def __init__(self, file: Any) -> None:
        self._file, self._names = file, set(file.keys())

    def fill(self, spec: Any) -> None:
        encoder, decoder = spec.encoder, spec.decoder
        self._put(encoder.conv1, "encoder.conv1")
        self._put(encoder.conv2, "encoder.conv2")
        decoder.embeddings.weight = decoder.projection.weight = self._get("decoder.embed_tokens.weight")
        for half, name in ((encoder, "encoder"), (decoder, "decoder")):
            half.position_encodings.encodings = self._get(f"{name}.embed_positions.weight")
            self._norm(half.layer_norm, f"{name}.layer_norm")
            for number, layer in enumerate(half.layer):
                self._layer(layer, f"{name}.layers.{number}")

    def _layer(self, layer: Any, name: str) -> None:
        self._attention(layer.self_attention, f"{name}.self_attn", ("qkv", "o"))
        if name.startswith("decoder"):
            self._attention(layer.attention, f"{name}.encoder_attn", ("q", "kv", "o"))
        self._put(layer.ffn.linear_0, f"{name}.fc1")
        self._put(layer.ffn.linear_1, f"{name}.fc2")
        self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, attention: Any, name: str, groups: tuple[str, ...]) -> None:
        """CTranslate2 joins the projections that read the same input."""
        for linear, group in zip(attention.linear, groups, strict=True):
            self._put(linear, *(f"{name}.{'out' if part == 'o' else part}_proj" for part in group))
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _put(self, linear: Any, *names: str) -> None:
        weights = [self._get(f"{name}.weight") for name in names]
        biases = [
            self._get(f"{name}.bias") if f"model.{name}.bias" in self._names else np.zeros(len(weight), np.float32)
            for name, weight in zip(names, weights, strict=True)
        ]
        linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> Any:
        return self._file.get_tensor(f"model.{name}")
