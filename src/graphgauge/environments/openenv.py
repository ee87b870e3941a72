"""A mix as an environment of OpenEnv: its server, and a typed client. An episode is one question and one reply."""

import os
import random
import threading
import uuid
from collections.abc import Mapping
from functools import partial
from importlib.metadata import version
from typing import Any

from pydantic import Field

from graphgauge.core.errors import GraphGaugeError, unknown
from graphgauge.core.extras import require_extra
from graphgauge.core.keywords import count_of
from graphgauge.rewards import reward
from graphgauge.rl.mix import Mix
from graphgauge.run.messages import messages_of

require_extra("openenv", "openenv")

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from openenv.core import Action, EnvClient, Environment, Observation, State
from openenv.core import create_app as create_openenv_app
from openenv.core.client_types import StepResult
from openenv.core.env_server.types import EnvironmentMetadata

__all__ = ["MixAction", "MixEnv", "MixEnvironment", "MixObservation", "create_app"]

# A reset that names no row draws one of so many.
_ROWS_TO_DRAW_FROM = 2**31
# Each session has a thread of its own, and they share one mix.
_GENERATING = threading.Lock()


class MixAction(Action):
    """The model's reply to the question."""

    reply: str = Field(description="The text of the reply, with its answer in the marker that the question asks for")
    reasoning: str | None = Field(None, description="The reasoning, if the model's server gives it apart from the text")


class MixObservation(Observation):
    """A question or, after the reply, only its reward. It never holds the answer."""

    messages: list[dict[str, Any]] = Field(description="The question in OpenAI's chat form, with any pictures")
    task: str = Field(description="The question's suite and task, as SUITE/TASK")
    index: int = Field(description="The question's row in the mix. A reset with this index asks it again")


class MixEnvironment(Environment[MixAction, MixObservation, State]):
    """One session, which asks questions of a mix and pays the replies. `dense` and `thinking` are those of `reward`."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, mix: Mix, *, dense: bool = False, thinking: bool = False) -> None:
        super().__init__()
        self._mix = mix
        self._reward = partial(reward, dense=dense, thinking=thinking, plugins=mix.plugins)
        self._rng = random.Random()
        self._state = State()
        self._unanswered: tuple[int, Mapping[str, Any]] | None = None

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, index: int | None = None, **others: Any
    ) -> MixObservation:
        """Ask the row `index`, or a random row. A `seed` fixes this and all later draws of the session."""
        if others:
            raise GraphGaugeError(unknown("argument of reset", next(iter(others)), ["episode_id", "index", "seed"]))
        if seed is not None:
            self._rng.seed(count_of(seed, "seed", 0))
        if index is None:
            index = self._rng.randrange(_ROWS_TO_DRAW_FROM)
        with _GENERATING:
            row = self._mix[count_of(index, "index", 0)]
        self._state = State(episode_id=episode_id or str(uuid.uuid4()))
        self._unanswered = (index, row)
        return MixObservation(messages=messages_of(row), task=_name_of(row), index=index)

    def step(self, action: MixAction, timeout_s: float | None = None, index: int | None = None) -> MixObservation:
        """Pay the reply, and end the episode. Plain HTTP has no sessions, so there the step names its row's `index`."""
        if index is not None:
            self.reset(index=index)
        if self._unanswered is None:
            raise GraphGaugeError(
                "no question is open, since an episode has one step. "
                "Call reset first or, over plain HTTP, give the question's `index` beside `action`."
            )
        index, row = self._unanswered
        earned = self._reward(row, [{"role": "assistant", "content": action.reply, "reasoning": action.reasoning}])
        self._unanswered = None
        self._state.step_count = 1
        return MixObservation(messages=[], task=_name_of(row), index=index, reward=earned, done=True)

    @property
    def state(self) -> State:
        """The episode's id, and its number of steps."""
        return self._state

    def get_metadata(self) -> EnvironmentMetadata:
        """Return what the server says of itself."""
        description = "Questions about graphs. An episode is one question and one reply, which earns from 0 to 1."
        return EnvironmentMetadata(name="graphgauge", description=description, version=version("graphgauge"))


def _name_of(row: Mapping[str, Any]) -> str:
    """Return the name by which a mix knows a row's task."""
    return f"{row['suite']}/{row['task']}"


def create_app(mix: Mix | None = None, *, dense: bool = False, thinking: bool = False, sessions: int = 256) -> FastAPI:
    """Return OpenEnv's server for a mix, by default of graphinstruct. It takes so many `sessions` at once."""
    # OpenEnv's optional web page is made with Gradio, which would report its use.
    os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")
    if mix is None:
        mix = Mix("graphinstruct")
    if not isinstance(mix, Mix):
        raise GraphGaugeError(f"mix is {mix!r}. Give a mix, such as gg.Mix('graphinstruct').")
    sessions = count_of(sessions, "sessions", 1)
    new_session = partial(MixEnvironment, mix, dense=dense, thinking=thinking)
    app = create_openenv_app(new_session, MixAction, MixObservation, "graphgauge", max_concurrent_envs=sessions)
    app.add_exception_handler(GraphGaugeError, _refusal)
    return app


def _refusal(request: Request, error: Exception) -> JSONResponse:
    """Tell a client of plain HTTP what was wrong with its request."""
    return JSONResponse({"detail": str(error)}, status_code=400)


class MixEnv(EnvClient[MixAction, MixObservation, State]):
    """The client of a server that `create_app` made, as in `MixEnv(base_url="http://127.0.0.1:8000")`."""

    def _step_payload(self, action: MixAction) -> dict[str, Any]:
        return dict(action.model_dump())

    def _parse_result(self, payload: dict[str, Any]) -> StepResult[MixObservation]:
        outcome = {"reward": payload["reward"], "done": payload["done"]}
        return StepResult(observation=MixObservation(**payload["observation"], **outcome), **outcome)

    def _parse_state(self, payload: dict[str, Any]) -> State:
        return State(**payload)
