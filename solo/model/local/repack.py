"""Turn a SmolLM safetensors repository into a 4-bit GGUF file, for mirrors that lack the GGUF."""

import json
import struct
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quant
from numpy.typing import NDArray

_FAMILIES = {
    "llama": (gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}
"""llama.cpp's names for each architecture and its pre-tokenizer."""


def repack(folder: Path, target: Path, progress: Callable[[int, int], None]) -> None:
    """Write the model in `folder` to `target`, reporting tensors done out of tensors in all."""
    config = _json(folder / "config.json")
    architecture, splitter = _FAMILIES[config["model_type"]]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])
    _describe_network(writer, config)
    writer.add_tokenizer_pre(splitter)
    _describe_tokenizer(writer, folder, config)
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    shards = sorted(folder.glob("model*.safetensors"))
    total = sum(len(_index(shard)[1]) for shard in shards)
    for done, (name, weights) in enumerate(chain.from_iterable(map(_tensors, shards)), 1):
        if count := heads.get(name.split(".")[-2]):
            weights = _interleave(weights, count)
        kind = Quant.F32 if weights.ndim == 1 else Quant.Q8_0 if "embed" in name else Quant.Q4_0
        known = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor(known or name, gguf.quantize(weights, kind), raw_dtype=kind)
        progress(done, total)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _index(path: Path) -> tuple[int, dict[str, Any]]:
    """Where a file's numbers begin, and the entry for each tensor."""
    with path.open("rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        index = json.loads(file.read(length))
    index.pop("__metadata__", None)
    return 8 + length, index


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    base, index = _index(path)
    with path.open("rb") as file:
        for name, entry in index.items():
            if entry["dtype"] != "BF16":
                raise ValueError(f"{name} is {entry['dtype']}; only bfloat16 can be repacked")
            start, end = entry["data_offsets"]
            file.seek(base + start)
            # A bfloat16 is the upper half of a float32.
            wide = np.frombuffer(file.read(end - start), "<u2").astype(np.uint32) << 16
            yield name, wide.view(np.float32).reshape(entry["shape"])


def _interleave(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorder each head's rows for RoPE: llama.cpp pairs neighbours, the source pairs halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _json(folder / "tokenizer.json")
    settings, added = _json(folder / "tokenizer_config.json"), tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens, kind = sorted(vocabulary, key=vocabulary.get), gguf.TokenType
    kinds = {t["content"]: kind.CONTROL if t["special"] else kind.USER_DEFINED for t in added}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, kind.NORMAL) for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(vocabulary[settings["eos_token"]])
    writer.add_add_bos_token(False)
    if template := settings.get("chat_template"):
        writer.add_chat_template(template)
