"""Real tokenizers, and real steps on a small model."""

import json
import shutil

import pytest

import graphgauge as gg
from graphgauge.rewards import trl_reward
from model_server import MODEL

transformers = pytest.importorskip("transformers", reason="`make test MODELS=1` installs transformers")

TINY = ["--model", MODEL, "--task", "common_neighbor_count", "--difficulty", "tiny", "--limit", 4]


@pytest.fixture(scope="module", params=[MODEL, "FacebookAI/roberta-base", "google-t5/t5-small", "bytes"])
def tokenizer(request):
    """One with a chat template, one that trims spaces, a SentencePiece, and one that gives no offsets."""
    name = request.param
    return transformers.ByT5Tokenizer() if name == "bytes" else transformers.AutoTokenizer.from_pretrained(name)


@pytest.fixture(scope="module")
def lettered():
    tasks = ["common_neighbor_count", "predecessors", "dfs_order"]
    return list(
        gg.generate("graphinstruct", split="test_variants", tasks=tasks, variant={"labels": "letters"}, limit=4)
    )


def learnt(tokenizer, example):
    return [token for token, label in zip(example["input_ids"], example["labels"], strict=True) if label == token]


def test_the_masked_labels(tokenizer, lettered, rows):
    def bare(text):
        return "".join(text.split())

    def decoded(ids):
        return bare(tokenizer.decode(ids, clean_up_tokenization_spaces=False))

    def round_trip(text):
        return decoded(tokenizer(text, add_special_tokens=False)["input_ids"])

    dropped = droppable = 0
    for row in (*lettered, *rows):
        masks = [gg.step_mask(row, tokenizer, gamma=gamma) for gamma in (0, 0.8, 1)]
        everything, some, least = (learnt(tokenizer, mask) for mask in masks)
        assert masks[0]["input_ids"] == masks[2]["input_ids"] and masks[0]["labels"][0] == -100
        assert everything[-1] == some[-1] == least[-1] == tokenizer.eos_token_id
        assert decoded(everything[:-1]) == round_trip(row["reference"])
        spans, answer = json.loads(row["spans"]), round_trip(row["reference"].split("\n")[-1])
        kept = decoded(least[:-1])
        facts = "".join(row["reference"][start:end] for start, end in sorted(spans["node"] + spans["value"]))
        assert kept.endswith(answer) and "".join(filter(str.isalnum, kept.removesuffix(answer))) == facts
        assert decoded(learnt(tokenizer, gg.step_mask(row, tokenizer, steps=False))[:-1]) == answer
        dropped, droppable = dropped + len(everything) - len(some), droppable + len(everything) - len(least)
    assert dropped / droppable == pytest.approx(0.8, abs=0.03)


def test_the_mask_is_seeded(tokenizer, lettered):
    masks = [gg.step_mask(lettered[-1], tokenizer, seed=seed) for seed in (0, 0, 1)]
    assert masks[0] == masks[1] != masks[2]


def test_lora_steps_resume_and_a_model_that_loads(cli, tmp_path):
    safetensors = pytest.importorskip("safetensors.torch")
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    rows = gg.generate("graphinstruct", split="train_steps", tasks="common_neighbor_count", difficulty="tiny", limit=4)
    lengths = sorted(len(gg.step_mask(row, tokenizer)["input_ids"]) for row in rows)
    flags = [*TINY, "--batch-size", 1, "--max-steps", 3, "--learning-rate", 0.001, "--max-length", lengths[-1] - 1]
    command = ["train", "graphlm_plus", *flags, "--save-steps", 1, "--out", tmp_path, "--json"]
    outcome = cli(*command)
    assert (outcome.json["steps"], outcome.json["examples"], outcome.json["too_long"]) == (3, 3, 1)
    assert "1 of 4 examples are over" in outcome.err
    whole = safetensors.load_file(tmp_path / "adapter/adapter_model.safetensors")
    assert {name.split(".")[-3] for name in whole} == {f"{n}_proj" for n in ("q", "k", "v", "o", "gate", "up", "down")}

    # As if it had been killed while it saved the last checkpoint.
    shutil.rmtree(tmp_path / "model")
    (tmp_path / "checkpoints/checkpoint-3/trainer_state.json").unlink()
    before = (tmp_path / "checkpoints/checkpoint-2/trainer_state.json").stat().st_mtime_ns
    assert "learning_rate was 0.001" in cli(*command, "--learning-rate", 0.1).refusal
    assert cli(*command).json["steps"] == 3
    assert (tmp_path / "checkpoints/checkpoint-2/trainer_state.json").stat().st_mtime_ns == before
    resumed = safetensors.load_file(tmp_path / "adapter/adapter_model.safetensors")
    assert all(resumed[name].allclose(whole[name], atol=1e-6) for name in whole)

    trained, base = (
        transformers.AutoModelForCausalLM.from_pretrained(name, dtype="float32") for name in (tmp_path / "model", MODEL)
    )
    assert not trained.model.layers[0].mlp.up_proj.weight.equal(base.model.layers[0].mlp.up_proj.weight)
    assert transformers.AutoTokenizer.from_pretrained(tmp_path / "model").chat_template == tokenizer.chat_template


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["graphlm", *TINY, "--max-length", 10], "every example is over 10 tokens"),
        (["graphlm", *TINY, "--split", "test"], "is a test split"),
        (["graphlm", *TINY, "--device-batch-size", 2], "must divide"),
        (["graphlm", "--model", "./no such folder"], "cannot be loaded"),
        (["visiongraph_1", "--model", MODEL, "--task", "gnn", "--limit", 1], "has a picture"),
        (["visiongraph_2"], "Give --model"),
    ],
)
def test_refusals(cli, tmp_path, arguments, message):
    assert message in cli("train", *arguments, "--out", tmp_path).refusal


def test_a_grpo_step_on_the_stream(tmp_path):
    trl, peft = pytest.importorskip("trl"), pytest.importorskip("peft")
    settings = {"per_device_train_batch_size": 2, "num_generations": 2, "max_completion_length": 8, "max_steps": 1}
    trainer = trl.GRPOTrainer(
        model=MODEL,
        reward_funcs=trl_reward,
        train_dataset=gg.rl_dataset("graphinstruct", tasks="degree", difficulty="tiny"),
        args=trl.GRPOConfig(tmp_path, use_cpu=True, bf16=False, logging_steps=1, report_to="none", **settings),
        peft_config=peft.LoraConfig(),
    )
    trainer.train()
    assert trainer.state.global_step == 1 and trainer.state.log_history[0]["rewards/trl_reward/mean"] in (0, 0.5, 1)
