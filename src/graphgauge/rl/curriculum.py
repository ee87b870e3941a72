"""A mix in which each task's size rises as the model succeeds, and falls as it fails."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, SupportsFloat

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.node_ranges import needs_even_nodes, range_of_series, range_of_variant, why_no_sizes
from graphgauge.building.planning import check_seed
from graphgauge.core.errors import GraphGaugeError, first_few
from graphgauge.core.extras import require_extra
from graphgauge.core.keywords import StrPaths, count_of
from graphgauge.core.sizes import MOST_NODES, nodes_in

from .lane import Lane
from .lane_plan import problems_at
from .level import Level, Outcome
from .parts import VariantValues, Weights, parts_of
from .sampling import fresh_rows
from .weighted_lanes import WeightedLanes


class _State(BaseModel):
    """All that changes in a curriculum, and its seed."""

    format_version: Literal[1]
    seed: int
    sampled: Annotated[int, Field(ge=0)]
    log_nodes: dict[str, FiniteFloat]


class Curriculum:
    """Training rows whose sizes keep each task about as hard as the model can manage.

    >>> curriculum = Curriculum(["ladder/shortest_path"], seed=0, start_nodes=16)
    >>> rows = curriculum.sample(16)
    >>> curriculum.update(rows, [1] * 16)
    >>> curriculum.levels
    {'ladder/shortest_path': 19}

    `weights` are those of a `Mix`. Each task starts at its smallest size, or at the nearest to `start_nodes`. It rises
    as far as it can be built, or to `most_nodes`.
    """

    def __init__(
        self,
        weights: Weights,
        *,
        seed: int = DEFAULT_SEED,
        start_nodes: int = 1,
        most_nodes: int = MOST_NODES,
        variant: VariantValues = None,
        specs: StrPaths = None,
        plugins: StrPaths = None,
    ) -> None:
        check_seed(seed)
        start_nodes = count_of(start_nodes, "start_nodes", 1)
        most_nodes = count_of(most_nodes, "most_nodes", start_nodes)
        parts = parts_of(weights, None, None, variant)
        for part in parts:
            if part.nodes or part.difficulties:
                raise GraphGaugeError(
                    f"{part.name}: a curriculum chooses the sizes. Use `start_nodes` or `most_nodes`."
                )
        self._lanes = WeightedLanes(parts, specs, plugins)
        self._seed = seed
        self._sampled = 0
        lanes = [share.lane for share in self._lanes.shares]
        self._levels = {lane.name: Level(_sizes(lane, most_nodes), start_nodes) for lane in lanes}
        self._names = _names_by_task(lanes)

    @property
    def levels(self) -> dict[str, int]:
        """The number of nodes at which each task is now asked, by its name, such as `ladder/max_flow`."""
        return {name: level.nodes for name, level in self._levels.items()}

    @property
    def plugins(self) -> list[str]:
        """What a reward needs as its `plugins`."""
        return self._lanes.plugins

    def sample(self, n: int) -> list[dict[str, Any]]:
        """Return `n` fresh rows, each at its task's present size."""
        numbers = range(self._sampled, self._sampled + count_of(n, "n", 0))
        self._sampled = numbers.stop
        return [self._row(number) for number in numbers]

    def update(self, rows: Iterable[Mapping[str, Any]], rewards: Iterable[SupportsFloat]) -> None:
        """Move the sizes, given a reward for each reply and the row that it answered. Only 1 counts as success."""
        rows, rewards = list(rows), list(rewards)
        if len(rows) != len(rewards):
            raise GraphGaugeError(
                f"there are {len(rows):,} rows and {len(rewards):,} rewards. Give a row once for each reply to it."
            )
        outcomes = defaultdict(list)
        for row, reward in zip(rows, rewards, strict=True):
            name, nodes = self._task_and_size(row)
            outcomes[name].append(Outcome(nodes, _is_success(reward)))
        for name, its_outcomes in outcomes.items():
            self._levels[name].follow(its_outcomes)

    def state_dict(self) -> dict[str, Any]:
        """Return all that is needed to go on from here, as plain values that JSON can hold."""
        log_nodes = {name: level.log_nodes for name, level in self._levels.items()}
        return _State(format_version=1, seed=self._seed, sampled=self._sampled, log_nodes=log_nodes).model_dump()

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Go on from where a curriculum of the same tasks was when it gave this state."""
        try:
            saved = _State.model_validate(state)
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, ("state", *fault["loc"])))
            raise GraphGaugeError(f"{place}: {fault['msg']}. Give what `state_dict` returned.") from None
        if differing := sorted(saved.log_nodes.keys() ^ self._levels.keys()):
            raise GraphGaugeError(
                f"the saved curriculum and this one differ in {first_few(differing)}. Give both the same names."
            )
        self._seed = saved.seed
        self._sampled = saved.sampled
        for name, level in self._levels.items():
            level.move_to(saved.log_nodes[name])

    def for_trl(self, *, dense: bool = False, thinking: bool = False) -> dict[str, Any]:
        """Return the `train_dataset`, `reward_funcs` and `callbacks` with which TRL's GRPOTrainer follows this.

        The curriculum is then saved in each checkpoint, and restored when training resumes from one.
        """
        require_extra("train", "datasets", "transformers", "accelerate")
        from .trl_link import trainer_arguments

        return trainer_arguments(self, self._row, self._lanes.has_pictures, dense=dense, thinking=thinking)

    def _row(self, number: int) -> dict[str, Any]:
        """Return the row with this number at its task's present size."""
        lane = self._lanes.lane_at(self._seed, number)
        problems = problems_at(lane, self._levels[lane.name].nodes)
        # The word in the key keeps these rows apart from those of a mix with the same seed.
        return dict(next(fresh_rows(lane.catalog, problems, "curriculum", self._seed, number)))

    def _task_and_size(self, row: Mapping[str, Any]) -> tuple[str, int]:
        """Return the name of a row's task and the size that it was drawn at. A row of another task is refused."""
        if isinstance(row, Mapping):
            name = self._names.get((row.get("suite", ""), row.get("task", "")))
            if name and (nodes := nodes_in(row.get("difficulty", ""))):
                return name, nodes
        raise GraphGaugeError(
            "a row is not from this curriculum. Give those of `sample`, with their suite, task and difficulty."
        )


def _sizes(lane: Lane, most_nodes: int) -> range:
    """Return the numbers of nodes that a lane takes in at least one of its variants."""
    catalog, series = lane.catalog, lane.series
    if reason := why_no_sizes(catalog, series):
        raise GraphGaugeError(f"{lane.name} has no sizes to rise through, because {reason}. Put it in a Mix.")
    sizes = range_of_series(catalog, series)
    most_shown = max(range_of_variant(catalog, series, variant).most for variant in lane.variants())
    most = min(most_nodes, sizes.most, most_shown)
    step = 2 if needs_even_nodes(catalog, series) else 1
    fewest = math.ceil(sizes.fewest / step) * step
    if fewest > most:
        raise GraphGaugeError(f"{lane.name} takes {fewest:,} nodes or more. Raise `most_nodes`.")
    return range(fewest, most + 1, step)


def _names_by_task(lanes: Iterable[Lane]) -> dict[tuple[str, str], str]:
    """Map the suite and task that a row has to their name here, which may have a version too."""
    names: dict[tuple[str, str], str] = {}
    for lane in lanes:
        name = names.setdefault((lane.series.suite, lane.series.task), lane.name)
        if name != lane.name:
            raise GraphGaugeError(f"{name} and {lane.name} are one task, which has one size. Keep one version of it.")
    return names


def _is_success(reward: SupportsFloat) -> bool:
    if not isinstance(reward, SupportsFloat) or not 0 <= float(reward) <= 1:
        raise GraphGaugeError(f"a reward is {reward!r}. Give GraphGauge's own, from 0 to 1, before you add any other.")
    return float(reward) == 1
