"""The three networks in torch, and how each is written as an ONNX file."""

import warnings
from collections.abc import Sequence

import torch
from torch import nn
from torch.nn import functional

from companion.grammar.phonemes import PHONEMES
from companion.hearing.shouts.embedding import STEP, WIDTH, published_weights
from companion.hearing.shouts.network import MODELS

HEADS = ("alone", "ended", "ended_earlier", "speech")
_UNITS = 144
_DILATIONS = (1, 2, 1, 4, 8, 16)
_POOLS = {3: (2, 2), 7: (1, 2), 11: (2, 2), 15: (1, 2)}  # after so many layers: in time, and across the bands
_TAPS = (11, 15, 19)


class EmbeddingNetwork(nn.Module):
    """The layers of Google's speech embedding. It is not trained here."""

    def __init__(self) -> None:
        super().__init__()
        kernels = [weight.shape for name, weight in published_weights().items() if name.endswith("weight")]
        self.layers = nn.ModuleList(
            nn.Conv2d(depth, units, (frames, bands), padding=(0, bands // 2)) for units, depth, frames, bands in kernels
        )

    def first_states(self) -> list[torch.Tensor]:
        states, bands = [], 32
        for number, layer in enumerate(self.layers, 1):
            states += [torch.zeros(1, layer.in_channels, 2, bands)] * (layer.kernel_size[0] > 1)
            bands //= _POOLS.get(number, (1, 1))[1]
        return states

    def forward(self, spectrum: torch.Tensor, *states: torch.Tensor) -> tuple[torch.Tensor, ...]:
        flow, pasts, taps, kept = spectrum[None, None], iter(states), [], []
        for number, layer in enumerate(self.layers, 1):
            if layer.kernel_size[0] > 1:
                flow = torch.cat([next(pasts), flow], 2)
                kept.append(flow[:, :, -2:])
            flow = functional.leaky_relu(layer(flow), 0.2).clamp(min=-0.4)
            if number in _POOLS:
                flow = functional.max_pool2d(flow, _POOLS[number])
            if number in _TAPS:
                taps.append(flow[0].permute(1, 2, 0).flatten(1))
        return torch.cat(taps, 1), *kept

    def export(self) -> None:
        _export_streaming(self, "embedding", torch.zeros(2 * STEP, 32), self.first_states(), export_params=False)


class SpotterNetwork(nn.Module):
    """Dilated convolutions over the past. For each step it gives each phoneme's log chance, then the `HEADS`."""

    def __init__(self, sample: torch.Tensor) -> None:
        """Its input is scaled to the `sample`, which has a row for each step."""
        super().__init__()
        self.register_buffer("mean", sample.mean(0))
        self.register_buffer("scale", 1 / (sample.std(0) + 0.1))
        sizes = (WIDTH, *[3 * _UNITS] * len(_DILATIONS))
        self.layers = nn.ModuleList(nn.Linear(size, _UNITS, bias=False) for size in sizes)
        self.norms = nn.ModuleList(nn.BatchNorm1d(_UNITS, momentum=0.02) for _ in sizes)
        self.out = nn.Linear(_UNITS, len(PHONEMES) + len(HEADS))

    def first_states(self) -> list[torch.Tensor]:
        return [torch.zeros(2 * dilation, _UNITS) for dilation in _DILATIONS]

    def forward(self, steps: torch.Tensor, *states: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """A training batch is its scenes end to end."""
        flow, kept = self._layer(0, (steps - self.mean) * self.scale), []
        for number, (dilation, past) in enumerate(zip(_DILATIONS, states, strict=True), 1):
            joined = torch.cat([past, flow])
            kept.append(joined[-2 * dilation :])
            flow = flow + self._layer(number, torch.cat([joined[: -2 * dilation], joined[dilation:-dilation], flow], 1))
        phonemes, heads = self.out(flow).split([len(PHONEMES), len(HEADS)], 1)
        return torch.cat([phonemes.log_softmax(1), heads], 1), *kept

    def _layer(self, number: int, inputs: torch.Tensor) -> torch.Tensor:
        if self.training:  # whole columns for a hundred steps at a time: dropping single numbers is too slow
            keep = torch.rand(len(inputs) // 100, 1, inputs.shape[1]) > (0.05 if number else 0.1)
            inputs = (inputs.unflatten(0, (-1, 100)) * (keep / keep.float().mean())).flatten(0, 1)
        return self.norms[number](self.layers[number](inputs)).relu()

    def export(self) -> None:
        _export_streaming(self, "spotter", torch.zeros(2, WIDTH), self.first_states())


class ClassifierNetwork(nn.Module):
    """From a row of `Features`, in which what is missing is not a number, to its two `Odds`."""

    def __init__(self, sample: torch.Tensor) -> None:
        super().__init__()
        mean = sample.nanmean(0).nan_to_num()
        self.register_buffer("mean", mean)
        self.register_buffer("scale", 1 / ((sample - mean).square().nanmean(0).nan_to_num().sqrt() + 0.05))
        self.layers = nn.Sequential(
            nn.Linear(2 * len(mean), 96), nn.SiLU(), nn.Dropout(0.15), nn.Linear(96, 48), nn.SiLU(), nn.Linear(48, 2)
        )

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        missing = features.isnan()
        scaled = torch.where(missing, 0, (features - self.mean) * self.scale).clamp(-4, 4)
        return self.layers(torch.cat([scaled, missing.float()], 1))

    def export(self) -> None:
        axes = {"features": {0: "phrases"}, "odds": {0: "phrases"}}
        _export(self, "classifier", (self.mean[None],), ["features"], ["odds"], dynamic_axes=axes)


def _export_streaming(network: nn.Module, name: str, piece: torch.Tensor, states: Sequence[torch.Tensor], **options):
    names = [f"state_{number}" for number in range(len(states))]
    outputs = ["output", *(f"next_{state}" for state in names)]
    axes = {"piece": {0: "length"}, "output": {0: "steps"}}
    _export(network, name, (piece, *states), ["piece", *names], outputs, dynamic_axes=axes, **options)


def _export(network: nn.Module, name: str, example: tuple, inputs: list[str], outputs: list[str], **options) -> None:
    with warnings.catch_warnings(action="ignore"):  # the newer exporter writes this machine's paths into the file
        path = MODELS / f"{name}.onnx"
        torch.onnx.export(
            network.eval(), example, path, input_names=inputs, output_names=outputs, dynamo=False, **options
        )
