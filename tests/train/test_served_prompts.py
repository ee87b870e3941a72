"""A model is trained on the tokens that a server will give it, and what is saved can be served."""

import json
from importlib.resources import files

import pytest

import graphgauge as gg
from graphgauge.rewards import reward
from graphgauge.run.messages import messages_of
from model_server import MODEL

transformers = pytest.importorskip("transformers", reason="`make test MODELS=1` installs transformers")

#: Real models' templates, which TRL ships. They are true if the prompt opens the model's reasoning.
TEMPLATES = {
    "deepseek_r1_distill": True,
    "glm4_7": True,
    "nemotron_3_nano": True,
    "olmo3_think": True,
    "qwen3_5_think": True,
    "gemma4_v6": False,
    "gptoss": False,
    "llama3": False,
    "mistral": False,
    "qwen3": False,
}


def template(name):
    return (files("trl") / f"chat_templates/{name}.jinja").read_text(encoding="utf-8")


def served_ids(tokenizer, row):
    return tokenizer.apply_chat_template(messages_of(row), add_generation_prompt=True, return_dict=True)["input_ids"]


def prompt_and_reply(input_ids, labels):
    """Split an example's tokens where the loss starts, and leave out any padding."""
    learnt = [at for at, label in enumerate(labels) if label != -100]
    return input_ids[: learnt[0]], [labels[at] for at in learnt]


def trained_on(tokenizer, row):
    example = gg.step_mask(row, tokenizer, steps=False)
    return prompt_and_reply(example["input_ids"], example["labels"])


def save_tiny_model(folder, tokenizer):
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.LlamaConfig(
        vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, max_position_embeddings=8192, **sizes
    )
    transformers.LlamaForCausalLM(config).save_pretrained(folder)


@pytest.fixture(scope="module")
def tokenizer():
    return transformers.AutoTokenizer.from_pretrained(MODEL)


@pytest.fixture
def sentencepiece_folder(tmp_path, rows):
    """A tokenizer as Vicuna's is stored: SentencePiece's own file, and no chat template."""
    import sentencepiece

    folder = tmp_path / "base"
    folder.mkdir()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(line for row in rows for line in row["prompt"].splitlines()),
        model_prefix=folder / "tokenizer",
        model_type="bpe",
        vocab_size=400,
        byte_fallback=True,
        minloglevel=2,
    )
    settings = {"tokenizer_class": "LlamaTokenizer", "add_bos_token": True, "legacy": False}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    return folder


@pytest.mark.parametrize("system", [None, "Be brief."])
@pytest.mark.parametrize("name", TEMPLATES)
def test_the_prompt_is_the_served_one_and_the_reply_earns_a_reward(tokenizer, rows, monkeypatch, name, system):
    monkeypatch.setattr(tokenizer, "chat_template", template(name))
    row = {**rows[0], "system": system}
    prompt, reply = trained_on(tokenizer, row)
    assert prompt == served_ids(tokenizer, row)
    assert reward(row, tokenizer.decode(reply, skip_special_tokens=True), thinking=TEMPLATES[name]) == 1


def test_the_reply_does_not_change_the_last_token_of_the_prompt(rows):
    # GPT-2 has one token for the blank line that ends a text, and two if more follows.
    tokenizer = transformers.AutoTokenizer.from_pretrained("distilbert/distilgpt2")
    prompt, reply = trained_on(tokenizer, rows[0])
    assert prompt == tokenizer(rows[0]["prompt"] + "\n\n")["input_ids"]
    assert tokenizer.decode(reply) == rows[0]["reference"].splitlines()[-1] + tokenizer.eos_token


def test_a_template_that_takes_no_system_message_is_refused(tokenizer, rows, monkeypatch):
    monkeypatch.setattr(tokenizer, "chat_template", template("gemma"))
    with pytest.raises(gg.GraphGaugeError, match="System role not supported"):
        gg.step_mask({**rows[0], "system": "Be brief."}, tokenizer)


def test_a_batch_with_pictures_has_the_served_prompts(sentencepiece_folder, catalog):
    from graphgauge.train.chats import images_of, open_rgb
    from graphgauge.train.collator import Collator

    tokenizer = transformers.AutoTokenizer.from_pretrained(sentencepiece_folder, pad_token="<unk>")
    tokenizer.add_special_tokens({"additional_special_tokens": ["<image>"]})
    # As LLaVA's own does, this template leaves the opening token to the processor.
    processor = transformers.LlavaProcessor(
        transformers.CLIPImageProcessorPil(), tokenizer, patch_size=56, chat_template=template("llava_next")
    )
    rows = list(gg.generate("visiongraph", split="train", tasks=["node_count", "list_edges"], limit=1))
    collator = Collator(processor, catalog.recipes["visiongraph_1"], seed=0)
    batch = collator(rows)
    assert batch["attention_mask"].sum(1).tolist() == [collator.count_tokens(row) for row in rows]
    for row, input_ids, labels in zip(rows, batch["input_ids"].tolist(), batch["labels"].tolist(), strict=True):
        content = [{"type": "image", "image": open_rgb(*images_of(row))}, {"type": "text", "text": row["prompt"]}]
        messages = [{"role": "user", "content": content}]
        served = processor.apply_chat_template(messages, add_generation_prompt=True, tokenize=True, return_dict=True)
        prompt, reply = prompt_and_reply(input_ids, labels)
        assert [prompt] == served["input_ids"] and input_ids[len(prompt) :][: len(reply)] == reply
        assert reward(row, tokenizer.decode(reply, skip_special_tokens=True)) == 1


def test_changing_graphs_on_a_sentencepiece_model_without_a_template(cli, tmp_path, sentencepiece_folder):
    base = transformers.AutoTokenizer.from_pretrained(sentencepiece_folder)
    save_tiny_model(sentencepiece_folder, base)
    flags = ["--limit", 1, "--batch-size", 2, "--max-steps", 2, "--workers", 1, "--out", tmp_path / "run", "--json"]
    summary = cli("train", "dygraphqa", "--model", sentencepiece_folder, *flags).json
    assert (summary["steps"], summary["examples"]) == (2, 5)

    row = {**next(iter(gg.generate("dygraphqa-synth", split="train", limit=1))), "system": "Be brief."}
    prompt, _ = trained_on(base, row)
    assert prompt[0] == base.bos_token_id
    for folder in ("model", "adapter"):
        saved = transformers.AutoTokenizer.from_pretrained(tmp_path / "run" / folder)
        assert served_ids(saved, row) == prompt


def test_the_saved_model_stops_at_the_end_token_of_its_template(cli, tmp_path, sentencepiece_folder):
    base = transformers.AutoTokenizer.from_pretrained(sentencepiece_folder, chat_template=template("qwen2_5"))
    base.add_special_tokens({"additional_special_tokens": ["<|im_start|>", "<|im_end|>"]})
    base.save_pretrained(sentencepiece_folder)
    save_tiny_model(sentencepiece_folder, base)
    # Published models have such a temperature without `do_sample`, which transformers calls invalid.
    settings = {"eos_token_id": base.eos_token_id, "temperature": 0.9}
    (sentencepiece_folder / "generation_config.json").write_text(json.dumps(settings))
    flags = ["--task", "degree", "--limit", 1, "--max-steps", 1, "--workers", 1, "--out", tmp_path / "run"]
    cli("train", "graphlm", "--model", sentencepiece_folder, *flags)
    saved = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "run/model")
    assert base.convert_ids_to_tokens(saved.generation_config.eos_token_id) == ["</s>", "<|im_end|>"]
