"""Real GRPO steps. The model has SmolLM2's chat template and design, but is tiny and untrained, so it always fails."""

from functools import partial

import pytest
from PIL.Image import Image

import graphgauge as gg
from graphgauge.rewards import trl_reward
from model_server import MODEL

trl = pytest.importorskip("trl", reason="`make test MODELS=1` installs TRL")
transformers = pytest.importorskip("transformers")

WEIGHTS = {"graphinstruct/degree": 1, "ladder/nodes_at_depth": 1}


def trainer_for(arguments, out, **settings):
    prompts = [row["prompt"] for row in gg.Mix(WEIGHTS, nodes=24)[0:8]]
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL).train_new_from_iterator(prompts, 500)
    sizes = {
        "vocab_size": len(tokenizer),
        "hidden_size": 16,
        "intermediate_size": 16,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
    }
    config = transformers.AutoConfig.from_pretrained(MODEL, num_hidden_layers=1, head_dim=8, **sizes)
    batches = {"per_device_train_batch_size": 8, "per_device_eval_batch_size": 2, "num_generations": 2}
    quiet = {"use_cpu": True, "bf16": False, "logging_steps": 1, "report_to": "none", "max_completion_length": 4}
    return trl.GRPOTrainer(
        model=transformers.AutoModelForCausalLM.from_config(config),
        processing_class=tokenizer,
        args=trl.GRPOConfig(out, **batches, **quiet, **settings),
        **arguments,
    )


def test_grpo_moves_the_curriculum_and_a_checkpoint_restores_it(tmp_path):
    curriculum = gg.Curriculum(WEIGHTS, start_nodes=24)
    trainer = trainer_for(curriculum.for_trl(dense=True), tmp_path, max_steps=4, save_steps=4)
    asked = []
    trainer.reward_funcs[0] = noting_sizes(trainer.reward_funcs[0], asked)
    trainer.train()
    assert max(curriculum.levels.values()) < 24
    assert set(asked[0]) == {24} and max(asked[-1]) < 24
    last_step = trainer.state.log_history[-2]
    assert {name: last_step[f"nodes/{name}"] for name in WEIGHTS} == curriculum.levels
    assert last_step["rewards/graphgauge/mean"] == 0

    restored = gg.Curriculum(WEIGHTS, start_nodes=24)
    resumed = trainer_for(restored.for_trl(dense=True), tmp_path, max_steps=5)
    resumed.reward_funcs[0] = noting_sizes(resumed.reward_funcs[0], asked)
    resumed.train(resume_from_checkpoint=True)
    assert len(asked) == 5 and set(asked[-1]) <= set(curriculum.levels.values())


def test_grpo_on_an_endless_mix(tmp_path):
    dataset = gg.Mix(WEIGHTS, nodes=10).to_dataset()
    trainer = trainer_for(
        {"train_dataset": dataset, "reward_funcs": partial(trl_reward, dense=True)}, tmp_path, max_steps=2
    )
    trainer.train()
    assert [entry["rewards/trl_reward/mean"] for entry in trainer.state.log_history[:2]] == [0, 0]


def test_the_trainer_gets_pictures_as_images():
    example = gg.Curriculum("visiongraph/node_count").for_trl()["train_dataset"][0]
    assert [isinstance(image, Image) for image in example["images"]] == [True]


def noting_sizes(reward, asked):
    def noted(**columns):
        asked.append(columns["num_nodes"])
        return reward(**columns)

    return noted


def test_rows_to_evaluate_on_do_not_move_it(tmp_path):
    curriculum = gg.Curriculum(WEIGHTS, start_nodes=24)
    state = curriculum.state_dict()
    held_out = gg.Mix(WEIGHTS, seed=1, nodes=12).to_dataset(2)
    trainer = trainer_for(curriculum.for_trl() | {"eval_dataset": held_out}, tmp_path, max_steps=1)
    trainer.evaluate()
    assert trainer.state.log_history[-1]["eval_reward"] == 0 and curriculum.state_dict() == state


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"max_steps": 1, "dataloader_num_workers": 1}, "Set dataloader_num_workers=0"), ({}, "Set max_steps")],
)
def test_settings_under_which_it_cannot_work_are_refused(tmp_path, settings, message):
    with pytest.raises(gg.GraphGaugeError, match=message):
        trainer_for(gg.Curriculum(WEIGHTS).for_trl(), tmp_path, **settings).train()
