"""Show that exported rows load in `datasets`, and come through TRL's preparation whole.

Neither is a dependency. Run this with a Python that has both: check_trl.py TURNS PAIRS
"""

import sys
import tempfile

from datasets import load_dataset
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def main(turns_file: str, pairs_file: str) -> None:
    tokenizer, model = (
        AutoTokenizer.from_pretrained(MODEL),
        AutoModelForCausalLM.from_pretrained(MODEL),
    )
    turns, pairs = (
        load_dataset("json", data_files=f, split="train") for f in (turns_file, pairs_file)
    )
    with tempfile.TemporaryDirectory() as folder:
        # The instructions alone are longer than TRL's default limit of 1,024 tokens.
        options = {"output_dir": folder, "max_length": None, "use_cpu": True, "bf16": False}
        trainer = SFTTrainer(
            model, SFTConfig(**options), train_dataset=turns, processing_class=tokenizer
        )
        for row, prepared in zip(turns, trainer.train_dataset, strict=True):
            labels = trainer.data_collator([prepared])["labels"][0]
            learnt = tokenizer.decode(labels[labels >= 0])
            assert (
                learnt.strip().removesuffix(tokenizer.eos_token) == row["completion"][0]["content"]
            )
        trainer = DPOTrainer(
            MODEL, args=DPOConfig(**options), train_dataset=pairs, processing_class=tokenizer
        )
        for row, prepared in zip(pairs, trainer.train_dataset, strict=True):
            for key in ("chosen", "rejected"):
                assert row[key][0]["content"] in tokenizer.decode(prepared[f"{key}_ids"])
    print(f"{len(turns)} turns and {len(pairs)} pairs came through with their replies intact.")


if __name__ == "__main__":
    main(*sys.argv[1:])
