"""Work out the lengths that verl needs for some rows, and write the script that starts verl with them."""

import math
from dataclasses import dataclass

from graphgauge.core.item import Row
from graphgauge.train.chats import images_of

from .chat_tables import TRAIN_FILE

VALIDATION_FILE = "validation.parquet"
REWARD_FILE = "reward.py"

_TEMPLATE_TOKENS = 512
_PICTURE_TOKENS = 4096
_OWN_REASONING_TOKENS = 1024
_ROUNDED_TO = 256
_STEPS_BETWEEN_VALIDATIONS = 20

# With dynamic batches, verl refuses a sequence that is longer than one of these. The values are its defaults.
_TOKENS_PER_GPU = {
    "actor_rollout_ref.actor.ppo_max_token_len_per_gpu": 16_384,
    "critic.ppo_max_token_len_per_gpu": 32_768,
}

_SCRIPT = r"""#!/bin/sh
# Start verl 0.9 on the data and the reward in this folder, wherever it lies. Your arguments come last, so they win:
#   sh train.sh actor_rollout_ref.model.path=MODEL reward.custom_reward_function.reward_kwargs.dense=true ...
#
# The lengths hold for any tokenizer, since a token has at least one byte. They go up in steps of {rounded_to}.
#   Prompt: {prompt:,} for the longest (its bytes, and {picture:,} for a picture), and {template} for the chat template.
#   Response: {reference:,} for the bytes of the longest worked answer, and {reasoning:,} for the model's own words.
# A model that thinks at length needs a longer response. If you shorten the prompt, verl leaves out the rows over it.
set -eu
here=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd)
# Hydra reads a path with a space or a comma only in quotes.
here=$(printf %s "$here" | sed "s/'/\\\\'/g")
exec "${{PYTHON:-python3}}" -m verl.trainer.main_ppo \
{settings}
  "$@"
"""


@dataclass
class Lengths:
    """Upper bounds on the tokens of the longest prompt and the longest reference so far, whatever the tokenizer."""

    prompt: int = 0
    reference: int = 0

    def include(self, row: Row) -> None:
        """Raise the bounds so that they hold for this row too."""
        text_bytes = len(row["prompt"].encode()) + len((row["system"] or "").encode())
        self.prompt = max(self.prompt, text_bytes + _PICTURE_TOKENS * len(images_of(row)))
        self.reference = max(self.reference, len(row["reference"].encode()))

    @property
    def max_prompt_length(self) -> int:
        """The tokens that verl must allow a prompt, with its chat template."""
        return _rounded_up(self.prompt + _TEMPLATE_TOKENS)

    @property
    def max_response_length(self) -> int:
        """The tokens that verl must allow a reply."""
        return _rounded_up(self.reference + _OWN_REASONING_TOKENS)


def launch_script(lengths: Lengths, has_validation: bool) -> str:
    """Return the shell script that starts verl on the files beside it."""
    return _SCRIPT.format(
        settings="\n".join(f'  "{setting}" \\' for setting in _settings(lengths, has_validation)),
        prompt=lengths.prompt,
        reference=lengths.reference,
        picture=_PICTURE_TOKENS,
        template=_TEMPLATE_TOKENS,
        reasoning=_OWN_REASONING_TOKENS,
        rounded_to=_ROUNDED_TO,
    )


def _settings(lengths: Lengths, has_validation: bool) -> list[str]:
    """List the overrides of verl's configuration. `$here` is the folder, and `++` adds a key that verl lacks."""
    # verl loads a validation file even if it never validates.
    validation_file = VALIDATION_FILE if has_validation else TRAIN_FILE
    settings = [
        f"data.train_files='$here/{TRAIN_FILE}'",
        f"data.val_files='$here/{validation_file}'",
        f"data.max_prompt_length={lengths.max_prompt_length}",
        f"data.max_response_length={lengths.max_response_length}",
        # Otherwise verl cuts the start off a long prompt, and with it the graph.
        "data.filter_overlong_prompts=true",
        f"reward.custom_reward_function.path='$here/{REWARD_FILE}'",
        "reward.custom_reward_function.name=compute_score",
        "++reward.custom_reward_function.reward_kwargs.dense=false",
        "++reward.custom_reward_function.reward_kwargs.thinking=false",
    ]
    sequence = lengths.max_prompt_length + lengths.max_response_length
    settings += [f"{name}={sequence}" for name, default in _TOKENS_PER_GPU.items() if sequence > default]
    if has_validation:
        # By default verl validates only before it trains.
        settings.append(f"trainer.test_freq={_STEPS_BETWEEN_VALIDATIONS}")
    else:
        settings.append("trainer.val_before_train=false")
    return settings


def _rounded_up(tokens: int) -> int:
    return math.ceil(tokens / _ROUNDED_TO) * _ROUNDED_TO
