"""Write the commands of the runs that would fill a view, or its gaps."""

import itertools
import re
import shlex
from collections.abc import Iterable, Iterator

from graphgauge.core.ids import fingerprint
from graphgauge.results.keys import SELECTORS

from .grid import FIXED_MODELS
from .layout import Layout
from .needs import Need

# One command has only one value of each of these.
_SINGLE = ("model", "strategy", "set", "suite", "release", "seed")
# Beyond so many commands for one model and suite, one that covers more than is needed serves better.
_MOST_COMMANDS_FOR_A_SUITE = 3
_FEEDBACK = "iterative"
_NOT_IN_A_FOLDER_NAME = re.compile(r"[^A-Za-z0-9._]+")
_LONGEST_FOLDER_NAME = 80
_FINGERPRINT_LENGTH = 4


def commands_for(layout: Layout, needs: Iterable[Need]) -> list[str]:
    """Return few commands that together meet these needs, each with a folder of its own."""
    by_job: dict[tuple[tuple[str, ...], ...], list[Need]] = {}
    for need in needs:
        for single in _one_by_one(layout, need):
            by_job.setdefault(tuple(single.get(key, ()) for key in _SINGLE), []).append(single)
    commands = []
    folders: set[str] = set()
    for job in sorted(by_job):
        for need in _merged(by_job[job]):
            folder = _new_folder(need, folders)
            folders.add(folder)
            commands.append(_command(layout, need, folder))
    return commands


def _one_by_one(layout: Layout, need: Need) -> Iterator[Need]:
    """Yield a need for each suite and strategy, with only the keys that a command can choose by."""
    needs = layout.view.needs
    if "set" in need:
        chosen_by = ["skill", "round"]
    else:
        variants = (name for name, dimension in layout.dimensions.items() if dimension.key.of_variant)
        chosen_by = [*SELECTORS, "round", *(name for name in variants if not layout.dimensions[name].groups)]
    kept = {key: values for key, values in need.items() if key in (*_SINGLE, *chosen_by) and values}
    suites = need.get("set") or need["suite"]
    strategies = need.get("strategy") or [needs.strategy or "direct"]
    if _last_round(need):
        strategies = [_FEEDBACK if strategy == "direct" else strategy for strategy in strategies]
    for suite, strategy in itertools.product(suites, strategies):
        yield {**kept, "model": need.get("model", ("NAME",))[:1], "suite": (suite,), "strategy": (strategy,)}


def _last_round(need: Need) -> int:
    return max((int(number) for number in need.get("round", ()) if number.isdecimal()), default=0)


def _merged(needs: list[Need]) -> list[Need]:
    """Join the needs that differ in one key alone, which asks for nothing more. If many are left, join them all."""
    for key in dict.fromkeys(key for need in needs for key in need):
        alike: dict[frozenset[tuple[str, tuple[str, ...]]], Need] = {}
        for need in needs:
            rest = frozenset(pair for pair in need.items() if pair[0] != key)
            alike[rest] = _either(alike.get(rest, need), need)
        needs = list(alike.values())
    if len(needs) <= _MOST_COMMANDS_FOR_A_SUITE:
        return needs
    whole = needs[0]
    for need in needs:
        whole = _either(whole, need)
    return [whole]


def _either(first: Need, second: Need) -> Need:
    """Return the narrowest need that covers both."""
    return {key: tuple(dict.fromkeys([*first[key], *second[key]])) for key in first if key in second}


def _new_folder(need: Need, taken: set[str]) -> str:
    """Name a folder for a run by what it asks, and number it if that name is taken."""
    narrowing = [need[key][0] for key in SELECTORS if len(need.get(key, ())) == 1]
    strategies = [strategy for strategy in need["strategy"] if strategy != "direct"]
    words = "-".join([*need["model"], *need["suite"], *narrowing, *strategies])
    name = _NOT_IN_A_FOLDER_NAME.sub("-", words).strip("-.")[:_LONGEST_FOLDER_NAME]
    # A run refuses a folder that has replies to other items, such as those that another view asked for.
    unsaid = [f"{key}={value}" for key in need.keys() - _SINGLE for value in need[key] if value not in narrowing]
    if unsaid:
        name += "-" + fingerprint(*sorted(unsaid), length=_FINGERPRINT_LENGTH)
    candidates = itertools.chain([f"runs/{name}"], (f"runs/{name}-{number}" for number in itertools.count(2)))
    return next(folder for folder in candidates if folder not in taken)


def _command(layout: Layout, need: Need, folder: str) -> str:
    """Write one `eval` command, with a `validate` if a metric needs that. A view of items needs only `build`."""
    [suite] = need["suite"]
    if layout.of_items:
        release = folder.replace("runs/NAME-", "releases/")
        return shlex.join(["graphgauge", "build", suite, *_selectors(suite, need), "--out", release])
    needs = layout.view.needs
    words = ["graphgauge", "eval", suite, *_selectors(suite, need)]
    words += needs.options
    if need["strategy"] != ("direct",):
        words += ["--strategy", *need["strategy"]]
    if _last_round(need) > 1 and "--rounds" not in words:
        words += ["--rounds", str(_last_round(need))]
    samples = max(needs.samples or 1, *(measure.metric.samples for measure in layout.measures))
    if samples > 1 and need["model"][0] not in FIXED_MODELS:
        words += ["--samples", str(samples)]
    if any(measure.metric.unit == "money" for measure in layout.measures):
        words += ["--price", "IN,OUT"]
    command = shlex.join([*words, "--model", *need["model"], "--out", folder])
    if grading_options := sorted({measure.metric.grading_option for measure in layout.measures} - {""}):
        command += " && " + shlex.join(["graphgauge", "validate", folder, *grading_options, "--out", folder])
    return command


def _selectors(suite: str, need: Need) -> list[str]:
    """Return the options that choose the needed items of one suite or set."""
    words = []
    for key in ("release", "seed"):
        words += [f"--{key}", *need[key]] if key in need else []
    for key in SELECTORS:
        values = (written.removeprefix(f"{suite}/").removesuffix("/code") for written in need.get(key, ()))
        words += [word for value in dict.fromkeys(values) if "/" not in value for word in (f"--{key}", value)]
    for key, variants in need.items():
        if key not in (*_SINGLE, *SELECTORS, "round"):
            words += [word for value in variants for word in ("--variant", f"{key}={value}")]
    return words
