"""Fits boosted trees, and writes them in the form that the judge reads."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier


def grow(
    rows: np.ndarray,
    truth: np.ndarray,
    features: Sequence[str],
    trends: Mapping[str, int],
    *,
    trees: int,
    depth: int,
    weights: np.ndarray | None = None,
) -> dict[str, Any]:
    """`trends` says which features may only help (1) or only harm (-1). That keeps it sane beyond what it saw."""
    model = HistGradientBoostingClassifier(
        max_iter=trees,
        max_depth=depth,
        learning_rate=0.06,
        l2_regularization=3.0,
        min_samples_leaf=20,
        max_features=0.3,
        early_stopping=False,
        monotonic_cst=[trends.get(name, 0) for name in features],
        random_state=0,
    ).fit(rows, truth, sample_weight=weights)
    asks, limits, leaves = zip(*(_complete(tree.nodes, depth) for (tree,) in model._predictors), strict=True)
    base = round(float(model._baseline_prediction.item()), 3)
    return {"features": list(features), "base": base, "asks": asks, "limits": limits, "leaves": leaves}


def _complete(nodes: np.ndarray, depth: int) -> tuple[list[int], list[float], list[float]]:
    """A leaf that comes early becomes a fork with itself on both sides."""
    level, asks, limits = [nodes[0]], [], []
    for _ in range(depth):
        asks += [int(node["feature_idx"]) for node in level]
        limits += [round(float(node["num_threshold"]), 3) for node in level]
        level = [node if node["is_leaf"] else nodes[node[side]] for node in level for side in ("left", "right")]
    return asks, limits, [round(float(node["value"]), 3) for node in level]
