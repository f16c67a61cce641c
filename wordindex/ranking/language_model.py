"""Scoring text with a small Llama-style model, in NumPy.

One forward pass is all that is needed, so this spares users PyTorch's gigabytes and its seconds of start-up.
The caption and all its endings go through together as a tree, in which each token sees only its ancestors.
"""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import deserialize
from tokenizers import Tokenizer

Array = NDArray[np.float32]

# The settings that change the arithmetic, with the one value of each that is implemented.
_IMPLEMENTED = {
    "hidden_act": "silu",
    "rope_scaling": None,
    "rope_interleaved": False,
    "attention_bias": False,
    "mlp_bias": False,
}
_ROTATION = {"rope_type": "default", "type": "default", "partial_rotary_factor": 1}
_SIZES = ("bos_token_id", "hidden_size", "num_attention_heads", "num_hidden_layers")


def _checked_theta(config: dict[str, Any]) -> float:
    """The base of the rotations, once the configuration is known to ask for nothing that would be ignored."""
    if config.get("model_type") != "llama":
        raise ValueError("only plain Llama models, such as SmolLM2, are supported")
    rotation = config.get("rope_parameters") or {}
    given = {name: config.get(name) for name in (*_IMPLEMENTED, "partial_rotary_factor")} | rotation
    for name, value in given.items():
        if name != "rope_theta" and value is not None and value != (_IMPLEMENTED | _ROTATION).get(name):
            raise ValueError(f"its {name} of {value!r} is not supported")
    for name in _SIZES:
        if not isinstance(config.get(name), int):
            raise ValueError(f"its {name} is not a number")
    return float(rotation.get("rope_theta") or config.get("rope_theta") or 10_000)


class LanguageModel:
    def __init__(self, config: Path, tokenizer: Path, weights: Path) -> None:
        self._config = json.loads(config.read_text(encoding="utf-8"))
        self._theta = _checked_theta(self._config)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._weights = {
            name.removeprefix("model.").removesuffix(".weight"): _as_float32(tensor["data"], tensor["dtype"]).reshape(
                tensor["shape"]
            )
            for name, tensor in deserialize(weights.read_bytes())  # type: ignore[no-untyped-call]
        }
        self.log10_likelihoods("A", [" trial"])  # So that a missing or misshapen weight shows while loading.

    def log10_likelihoods(
        self, lead: str, endings: Sequence[str], check: Callable[[], None] = lambda: None
    ) -> list[float]:
        tokens, parents = [self._config["bos_token_id"]], [-1]
        places: dict[tuple[int, int], int] = {}

        def path(start: int, text: str) -> list[int]:
            visited = [start]
            for token in self._tokenizer.encode(text, add_special_tokens=False).ids:
                place = places.setdefault((visited[-1], token), len(tokens))
                if place == len(tokens):
                    tokens.append(token)
                    parents.append(visited[-1])
                visited.append(place)
            return visited

        fork = path(0, lead)[-1]
        paths = [path(fork, ending)[1:] for ending in endings]
        # A last token predicts nothing that is wanted, so it is left out of the pass.
        row = {place: number for number, place in enumerate(sorted(set(parents[1:])))}
        hidden = self._forward([tokens[place] for place in row], [row.get(parents[place], -1) for place in row], check)
        logits = hidden[fork:] @ self._weights.get("lm_head", self._weights["embed_tokens"]).T
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return [
            sum(float(logits[row[parents[place]] - fork, tokens[place]]) for place in steps) / math.log(10)
            for steps in paths
        ]

    def _forward(self, tokens: list[int], parents: list[int], check: Callable[[], None]) -> Array:
        sees = np.eye(len(tokens), dtype=bool)
        for place, parent in enumerate(parents[1:], 1):
            sees[place] |= sees[parent]
        blocked = np.where(sees, 0, -np.inf).astype(np.float32)
        size = self._config.get("head_dim") or self._config["hidden_size"] // self._config["num_attention_heads"]
        angles = np.outer(sees.sum(axis=1) - 1, self._theta ** (-np.arange(0, size, 2) / size)).astype(np.float32)
        turn = np.cos(angles), np.sin(angles)
        state = self._weights["embed_tokens"][tokens]
        for number in range(self._config["num_hidden_layers"]):
            check()
            layer = f"layers.{number}"
            state += self._attend(self._normed(state, f"{layer}.input_layernorm"), f"{layer}.self_attn", turn, blocked)
            state += self._feed(self._normed(state, f"{layer}.post_attention_layernorm"), f"{layer}.mlp")
        return self._normed(state, "norm")

    def _normed(self, state: Array, name: str) -> Array:
        scale = np.sqrt((state * state).mean(axis=-1, keepdims=True) + self._config["rms_norm_eps"])
        normed: Array = state / scale * self._weights[name]
        return normed

    def _attend(self, state: Array, name: str, turn: tuple[Array, Array], blocked: Array) -> Array:
        cos, sin = turn
        count, size = len(state), 2 * cos.shape[1]
        groups = self._config.get("num_key_value_heads", self._config["num_attention_heads"])

        def heads(part: str) -> Array:
            """Indexed by group, head within it, token and feature."""
            return (
                (state @ self._weights[f"{name}.{part}_proj"].T).reshape(count, groups, -1, size).transpose(1, 2, 0, 3)
            )

        def turned(vectors: Array) -> Array:
            front, back = np.split(vectors, 2, axis=-1)
            return np.concatenate([front * cos - back * sin, back * cos + front * sin], axis=-1)

        scores = turned(heads("q")) @ turned(heads("k")).swapaxes(-1, -2) / math.sqrt(size) + blocked
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares @ heads("v") / shares.sum(axis=-1, keepdims=True)
        result: Array = mixed.transpose(2, 0, 1, 3).reshape(count, -1) @ self._weights[f"{name}.o_proj"].T
        return result

    def _feed(self, state: Array, name: str) -> Array:
        gate, up = (state @ self._weights[f"{name}.{part}_proj"].T for part in ("gate", "up"))
        # SiLU, written with tanh so that it cannot overflow.
        result: Array = (gate * (1 + np.tanh(gate / 2)) / 2 * up) @ self._weights[f"{name}.down_proj"].T
        return result


def _as_float32(raw: bytes, dtype: str) -> Array:
    if dtype == "BF16":  # NumPy has no such type; it is the top half of a float32.
        return (np.frombuffer(raw, "<u2").astype(np.uint32) << 16).view(np.float32)
    return np.frombuffer(raw, {"F16": "<f2", "F32": "<f4"}[dtype]).astype(np.float32)
