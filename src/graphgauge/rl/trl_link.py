"""Tie a curriculum to TRL's GRPOTrainer: a dataset that follows it, a reward that moves it, and its checkpoints."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from accelerate.utils import gather_object
from datasets import Dataset
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json
from graphgauge.rewards import trl_reward
from graphgauge.train.chats import open_rgb

from .trainer_data import example_of

#: Returns the row with a number, at its task's present size.
RowAt = Callable[[int], Mapping[str, Any]]

# The trainer draws from so many numbers. Each gives another row at every size.
_NUMBERS = 1_000_000
# Only the curriculum's own examples have this column, so those of an `eval_dataset` do not move it.
_NUMBER_COLUMN = "curriculum_row"
_KEY_IN_THE_STATE = "graphgauge_curriculum"


class CurriculumLike(Protocol):
    """What the trainer uses of a `Curriculum`."""

    @property
    def levels(self) -> dict[str, int]: ...

    @property
    def plugins(self) -> list[str]: ...

    def update(self, rows: Sequence[Mapping[str, Any]], rewards: Sequence[float]) -> None: ...

    def state_dict(self) -> dict[str, Any]: ...

    def load_state_dict(self, state: Mapping[str, Any]) -> None: ...


def trainer_arguments(
    curriculum: CurriculumLike, row_at: RowAt, has_pictures: bool, *, dense: bool, thinking: bool
) -> dict[str, Any]:
    """Return the arguments of GRPOTrainer that tie it to a curriculum."""

    def graphgauge(prompts: Sequence[Json], completions: Sequence[Json], **columns: Any) -> list[float]:
        """Reward the replies, and move the curriculum. TRL logs the reward under this function's name."""
        rewards = trl_reward(
            prompts, completions, dense=dense, thinking=thinking, plugins=curriculum.plugins, **columns
        )
        if _NUMBER_COLUMN in columns:
            _update_on_every_rank(curriculum, columns, rewards)
        return rewards

    return {
        "train_dataset": _following_dataset(row_at, has_pictures),
        "reward_funcs": [graphgauge],
        "callbacks": [CurriculumCheckpoints(curriculum)],
    }


def _following_dataset(row_at: RowAt, has_pictures: bool) -> Dataset:
    """Return a dataset of numbers, each of which becomes a row only when the trainer reads it.

    An iterable dataset would not do. TRL reads a thousand of its rows ahead, and all earlier ones when it resumes.
    """

    def example(number: int) -> dict[str, Any]:
        made = example_of(row_at(number), has_pictures)
        made[_NUMBER_COLUMN] = number
        if has_pictures:
            made["images"] = [open_rgb(picture) for picture in made["images"]]
        return made

    def examples(batch: Mapping[str, Sequence[int]]) -> dict[str, list[Any]]:
        # A batch has a number once for each reply to it.
        numbers = batch[_NUMBER_COLUMN]
        made = {number: example(number) for number in set(numbers)}
        return {column: [made[number][column] for number in numbers] for column in made[numbers[0]]}

    return Dataset.from_dict({_NUMBER_COLUMN: range(_NUMBERS)}).with_transform(examples)


def _update_on_every_rank(curriculum: CurriculumLike, columns: Mapping[str, Any], rewards: Sequence[float]) -> None:
    """Move the curriculum by the replies of all ranks, so that their copies of it stay alike, and log its levels."""
    keys = ("suite", "task", "difficulty")
    rows = [{key: columns[key][at] for key in keys} for at in range(len(rewards))]
    curriculum.update(gather_object(rows), gather_object(list(rewards)))
    for name, nodes in curriculum.levels.items():
        columns["log_metric"](f"nodes/{name}", nodes)


class CurriculumCheckpoints(TrainerCallback):  # type: ignore[misc]
    """Keeps a curriculum in the trainer's state, which every checkpoint has as `trainer_state.json`."""

    def __init__(self, curriculum: CurriculumLike) -> None:
        self._curriculum = curriculum

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        """Refuse settings under which the curriculum cannot work, and restore it if training resumes."""
        if args.dataloader_num_workers:
            raise GraphGaugeError("a data loader's workers would not see the sizes move. Set dataloader_num_workers=0.")
        if args.max_steps <= 0:
            raise GraphGaugeError("a curriculum has no last row. Set max_steps.")
        if saved := state.stateful_callbacks.get(_KEY_IN_THE_STATE):
            self._curriculum.load_state_dict(saved)

    def on_step_end(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        """Put the curriculum in the state, before any checkpoint of this step is written."""
        state.stateful_callbacks[_KEY_IN_THE_STATE] = self._curriculum.state_dict()
