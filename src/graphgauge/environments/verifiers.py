"""A mix as an environment of Prime Intellect's verifiers, which knows it as `graphgauge-mix`."""

import asyncio
import itertools
import json
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import NonNegativeInt, field_validator

from graphgauge.core.extras import require_extra
from graphgauge.core.item import GRADED_COLUMNS
from graphgauge.rewards import reward
from graphgauge.rl.mix import Mix
from graphgauge.run.messages import pictures_of, user_message

# Python cannot look for a module without its parent, so the parent is required first.
require_extra("verifiers", "verifiers")
require_extra("verifiers", "verifiers.v1")

import verifiers.v1 as vf
from openai import AsyncOpenAI
from verifiers.v1.dialects.chat import message_to_wire

__all__ = ["MixConfig", "MixEnv", "MixTaskset", "OneReplyHarness", "RewardConfig"]


# verifiers shows the string under each field in `--help`.
class RewardConfig(vf.TaskConfig):
    """How a reply is paid."""

    dense: bool = False
    """Pay a wrong answer up to 0.8 for being close."""
    thinking: bool = False
    """The chat template opens the reasoning, so a reply that never closes it earns 0."""


class MixConfig(vf.TasksetConfig):
    """The arguments of `Mix`, and the row to start from."""

    mix: str | list[str] | dict[str, Any] = "graphinstruct"
    """A name, which is SUITE or SUITE/TASK. Or, in JSON, a list of names or a mapping from names to weights."""
    seed: int = 0
    """Another seed gives other rows."""
    difficulty: list[str] | None = None
    """Keep to these difficulties."""
    nodes: list[int] | None = None
    """Ask about graphs with these numbers of nodes."""
    variant: dict[str, str | list[str]] | None = None
    """How the questions are written, such as {"encoding": "edge_list"}."""
    specs: list[str] | None = None
    """Folders with specs of your own."""
    plugins: list[str] | None = None
    """Plug-ins of your own."""
    start: NonNegativeInt = 0
    """The index of the first row. The rows before it are not generated."""
    task: RewardConfig = RewardConfig()

    @field_validator("mix", mode="before")
    @classmethod
    def _read_json(cls, mix: object) -> object:
        """Read a list or a mapping, which the command line leaves as text because a name is text too."""
        if isinstance(mix, str) and mix.startswith(("[", "{")):
            return json.loads(mix)
        return mix


class Question(vf.TaskData):
    """A row's prompt, and what grades a reply to it. A trainer sends this to workers that have no mix."""

    #: The columns that the reward reads. They hold the answer, and are never sent to the model.
    row: dict[str, Any]
    plugins: list[str]


class MixTask(vf.Task[Question, vf.State, RewardConfig]):
    """One row of a mix."""

    @vf.reward
    async def answer(self, trace: vf.Trace) -> float:
        """Return the reward of the model's last reply, graded in a thread so that other episodes go on meanwhile."""
        reasoning = trace.assistant_messages[-1].reasoning_content if trace.assistant_messages else None
        return await asyncio.to_thread(
            reward,
            self.data.row,
            [{"role": "assistant", "content": trace.last_reply, "reasoning_content": reasoning}],
            dense=self.config.dense,
            thinking=self.config.thinking,
            plugins=self.data.plugins,
        )


class MixTaskset(vf.Taskset[MixTask, MixConfig]):
    """The rows of a mix, in order and without end."""

    INFINITE = True

    def load(self) -> Iterator[MixTask]:
        """Yield a task for each row, from the row `start` on."""
        config = self.config
        mix = Mix(
            config.mix,
            seed=config.seed,
            difficulty=config.difficulty,
            nodes=config.nodes,
            variant=config.variant,
            specs=config.specs,
            plugins=config.plugins,
        )
        for index in itertools.count(config.start):
            yield MixTask(_question_of(mix[index], mix), config.task)


def _question_of(row: Mapping[str, Any], mix: Mix) -> Question:
    """Return a row as a task's data. The prompt is plain text, which every harness takes, unless it has pictures."""
    pictures = pictures_of(row)
    return Question(
        id=row["id"],
        name=f"{row['suite']}/{row['task']}",
        system_prompt=row["system"] or None,
        prompt=[user_message(row["prompt"], pictures)] if pictures else row["prompt"],
        row={column: row[column] for column in GRADED_COLUMNS},
        plugins=mix.plugins,
    )


class OneReplyHarness(vf.Harness[vf.HarnessConfig]):
    """Ask the model once, with no tools, from this process. Without it, verifiers would give the model a shell."""

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: vf.TaskData,
    ) -> vf.ProgramResult:
        """Send the prompt to `endpoint`, where verifiers adds the sampling settings and records the reply."""
        system, prompt = self.resolve_prompt(data)
        messages = [vf.UserMessage(content=prompt)] if isinstance(prompt, str) else prompt
        if system:
            messages = [vf.SystemMessage(content=system), *messages]
        # verifiers has its own settings for time limits.
        async with AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as client:
            await client.chat.completions.create(model=ctx.model, messages=list(map(message_to_wire, messages)))
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


class MixEnvConfig(vf.SingleAgentEnvConfig):
    """Episodes run on this machine. By default, verifiers would rent a sandbox for each."""

    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())


class MixEnv(vf.SingleAgentEnv, vf.Env[MixEnvConfig]):
    """One model answers each task. The second base names the settings, which verifiers reads from it."""
