"""Train SmolLM2-135M by GRPO with a curriculum: python benchmarks/reinforcement.py DIR. It needs `.[dev-models]`.

The model almost never gives a right answer at first, so a short fine-tuning comes before. Both models are then scored.
"""

import sys
import time
from pathlib import Path
from statistics import fmean

from peft import LoraConfig
from training import graphgauge
from trl import GRPOConfig, GRPOTrainer

import graphgauge as gg

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from model_server import MODEL, served

TASK = "neighbors"
STEPS = 120
STEPS_IN_A_LINE = 20


def run_grpo(start: Path, out: Path) -> None:
    """Train a model on the curriculum with the dense reward, save it, and print how the reward and the size moved."""
    curriculum = gg.Curriculum(f"graphinstruct/{TASK}", most_nodes=16)
    settings = GRPOConfig(
        str(out / "checkpoints"),
        max_steps=STEPS,
        per_device_train_batch_size=8,
        num_generations=4,
        max_completion_length=32,
        learning_rate=1e-4,
        logging_steps=1,
        gradient_checkpointing=False,
        use_cpu=True,
        bf16=True,
        report_to="none",
    )
    adapter = LoraConfig(r=16, lora_alpha=32, target_modules="all-linear")
    trainer = GRPOTrainer(str(start), args=settings, peft_config=adapter, **curriculum.for_trl(dense=True))
    trainer.train()
    trainer.model.merge_and_unload().save_pretrained(out / "model")
    trainer.processing_class.save_pretrained(out / "model")
    log = [entry for entry in trainer.state.log_history if "reward" in entry]
    for first in range(0, STEPS, STEPS_IN_A_LINE):
        entries = log[first : first + STEPS_IN_A_LINE]
        reward = fmean(entry["reward"] for entry in entries)
        nodes = fmean(entry[f"nodes/graphinstruct/{TASK}"] for entry in entries)
        print(f"steps {first + 1} to {first + len(entries)}: reward {reward:.2f}, nodes {nodes:.1f}")


def print_time(stage: str, started: float) -> None:
    print(f"after {stage}: {(time.monotonic() - started) / 60:.1f} minutes", flush=True)


if __name__ == "__main__":
    out = Path(sys.argv[1]).resolve()
    started = time.monotonic()
    fine_tuning = ["--limit", 120, "--epochs", 1, "--learning-rate", 5e-4, "--out", out / "tuned"]
    graphgauge("train", "graphlm", "--model", MODEL, "--task", TASK, *fine_tuning)
    print_time("fine-tuning", started)
    run_grpo(out / "tuned/model", out / "grpo")
    print_time("GRPO", started)
    with served(out / "server.log") as url:
        for name, model in (("before", out / "tuned/model"), ("after", out / "grpo/model")):
            items = ["graphinstruct", "--split", "test", "--task", TASK]
            decoding = ["--temperature", 0, "--max-tokens", 48, "--concurrency", 1]
            graphgauge("eval", *items, "--model", model, "--base-url", url, *decoding, "--out", out / name)
    graphgauge("compare", out / "before", out / "after")
    print_time("scoring", started)
