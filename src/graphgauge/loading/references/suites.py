"""Faults in the specs of suites, and of the training recipes that name them."""

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.design_specs import FIXED
from graphgauge.catalog.expected import needs_expected
from graphgauge.catalog.real_source_specs import OWN, RealSourceSpec
from graphgauge.catalog.source_specs import ScalableSourceSpec
from graphgauge.catalog.versions import SuiteName, releases_by_version, versions_of
from graphgauge.core.errors import suggest
from graphgauge.core.ids import id_prefix
from graphgauge.core.roles import NODE_NAMING

from .faults import Faults, check_known, missing_function
from .sources import check_sizes

# These values of `labels` take the names from the encoding or from the source, and so name no function.
_LABELS_WITHOUT_FUNCTION = ("cast", "own")


def suite_faults(catalog: Catalog, name: str) -> Faults:
    """Yield the faults of a suite's spec: in its name, its tasks and each of its splits."""
    spec = catalog.suites[name]
    at = catalog.suites.origins[name].at
    if name == "specs":
        yield f"{at()}: a release has a folder of that name already. Rename the suite."
    if spec.builds_on:
        yield from check_known(at("builds_on"), "release", spec.builds_on, releases_by_version())
    if not catalog.builds(name):
        # It is checked in the catalog of its own release.
        return
    for position, task in enumerate(spec.tasks):
        yield from check_known(at("tasks", position), "task", task, catalog.tasks)
    for kind, tasks in spec.kinds.items():
        for position, task in enumerate(tasks):
            yield from check_known(at("kinds", kind, position), "task", task, spec.tasks)
    prefix_owners: dict[str, str] = {}
    for split in spec.splits:
        yield from _SplitChecks(catalog, name, split).faults(prefix_owners)


def known_labels(catalog: Catalog) -> list[str]:
    """List the ways of naming nodes that a variant can have."""
    return [*catalog.registry.names(NODE_NAMING), *_LABELS_WITHOUT_FUNCTION]


class _SplitChecks:
    """The checks of one split of a suite."""

    def __init__(self, catalog: Catalog, suite_name: str, name: str) -> None:
        self.catalog = catalog
        self.suite_name = suite_name
        self.name = name
        self.suite = catalog.suites[suite_name]
        self.split = self.suite.splits[name]
        self.tasks = self.suite.tasks_of(name)
        #: The kind of each of the split's tasks, but for those that the suite or the catalog lacks.
        self.kinds = {
            task: catalog.tasks[task].kind for task in self.tasks if task in self.suite.tasks and task in catalog.tasks
        }

    def at(self, *field: str) -> str:
        """Return the start of a message about the split, or about one of its fields."""
        return self.catalog.suites.at(self.suite_name, "splits", self.name, *field)

    def faults(self, prefix_owners: dict[str, str]) -> Faults:
        """Yield all the split's faults.

        `prefix_owners` has the split and task behind each id prefix of the earlier splits. This split's are added.
        """
        if self.name == "all":
            yield f"{self.at()}: Hugging Face reserves the split name 'all'. Choose another."
        if not self.tasks:
            yield f"{self.at()}: the split has no tasks. Shorten its `without`."
        if len(set(self.split.sizes)) < len(self.split.sizes):
            yield f"{self.at()}: a size is listed twice, which would repeat its problems. List each once."
        source = self.catalog.source_of(self.suite_name, self.name)
        source_spec = self.catalog.sources.get(source)
        if isinstance(source_spec, ScalableSourceSpec) and not self.split.mix:
            yield from self._blueprint_faults(source_spec)
        else:
            yield from check_sizes(self.catalog, self.at("sizes"), source, self.split.sizes)
        if self.split.mix:
            yield from self._mix_faults()
        elif "question" in self.kinds.values() or (source and not self.kinds):
            yield from self._source_faults(source)
        yield from self._design_size_faults()
        yield from self._task_faults(prefix_owners)
        yield from self._variant_faults()

    def _mix_faults(self) -> Faults:
        """Yield the faults of a mix, which takes only questions, each from a source of random graphs."""
        random_sources = self.catalog.sources.names(lambda spec: spec.kind == "random")
        for task, mixed in self.split.mix.items():
            yield from check_known(self.at("mix", task), "source", mixed.source, random_sources)
            yield from check_sizes(self.catalog, self.at("mix", task), mixed.source, mixed.counts)
        if any(kind != "question" for kind in self.kinds.values()):
            yield f"{self.at()}: only questions can be mixed. Give the other tasks a split of their own."

    def _source_faults(self, source: str) -> Faults:
        """Yield a fault if the split's questions cannot draw their graphs from its source."""
        sources = self.catalog.sources
        usable = sources.names(lambda spec: spec.kind != "sampled")
        place = self.at() if self.split.source else self.catalog.suites.at(self.suite_name, "source")
        yield from check_known(place, "source", source, usable)
        if source in sources and sources[source].kind == "random" and not self.split.sizes:
            yield f"{self.at()}: its questions need `sizes`. Name some of the source's."
        if isinstance(spec := sources.get(source), RealSourceSpec):
            yield from self._network_faults(spec)

    def _network_faults(self, source: RealSourceSpec) -> Faults:
        """Yield a fault for each network that one of the split's questions names, and that its source lacks."""
        for task in (task for task, kind in self.kinds.items() if kind == "question"):
            if wishes := self.catalog.question(task).real_graphs:
                for network in wishes.networks:
                    yield from check_known(
                        self.catalog.tasks.at(task, "real_graphs"), "network", network, source.networks
                    )

    def _blueprint_faults(self, source: ScalableSourceSpec) -> Faults:
        """Yield a fault for each question that a scalable source cannot draw, at all or at one of the split's sizes."""
        if not self.split.sizes:
            yield f"{self.at()}: its questions need `sizes`. Name some, such as nodes_64."
        for task in (task for task, kind in self.kinds.items() if kind == "question"):
            blueprint = self.catalog.question(task).blueprints.get(source.blueprint)
            if blueprint is None:
                yield f"{self.at()}: {task} has no blueprint {source.blueprint!r}. Leave the task out."
                continue
            spec = self.catalog.question(task)
            if blueprint.planted and spec.answer in self.catalog.answers and needs_expected(self.catalog, spec):
                yield f"{self.at()}: a planted witness does not prove the `$expected` of {task}. Leave the task out."
            for size in self.split.sizes:
                nodes = blueprint.nodes_at(size)
                if nodes is None:
                    yield f"{self.at('sizes')}: {task} has no size {size!r}. Write one such as nodes_64."
                elif nodes < blueprint.fewest_nodes:
                    yield f"{self.at('sizes')}: {task} needs {blueprint.fewest_nodes} nodes or more. Take out {size}."
                elif blueprint.most_nodes and nodes > blueprint.most_nodes:
                    yield (
                        f"{self.at('sizes')}: {task} ends at {blueprint.most_nodes:,} nodes, "
                        f"because {blueprint.why_no_more}. Take out {size}."
                    )

    def _design_size_faults(self) -> Faults:
        """Yield a fault for each of the split's sizes that one of its design problems does not have."""
        for task, kind in self.kinds.items():
            if kind == "design":
                known = [FIXED, *self.catalog.design(task).sizes]
                for size in self.split.sizes:
                    yield from check_known(self.at(), f"size of {task}", size, known)

    def _task_faults(self, prefix_owners: dict[str, str]) -> Faults:
        """Yield a fault for each task that is not the suite's, has no variant, or has ids that start like another's."""
        split = self.split
        for task in (*split.tasks, *split.without, *split.counts, *split.mix, *split.also):
            if task not in self.suite.tasks:
                yield f"{self.at()}: {task!r} is not among the suite's tasks. {suggest(task, self.suite.tasks)}"
        for task in self.tasks:
            if not split.all_variants(self.kinds.get(task, "question"), task):
                yield f"{self.at()}: none of the `variants` is for {task}. Add one."
            owner = f"{self.name} {task}"
            first_owner = prefix_owners.setdefault(id_prefix(self.suite_name, self.name, task), owner)
            if first_owner != owner:
                yield f"{self.at()}: the ids of {owner} and {first_owner} would start alike. Rename one."

    def _variant_faults(self) -> Faults:
        """Yield a fault for each prompt style, encoding or way of naming nodes that the split's tasks cannot have."""
        catalog = self.catalog
        place = self.at("variants")
        labels = known_labels(catalog)
        source = catalog.sources.get(catalog.source_of(self.suite_name, self.name))
        takes_own_words = isinstance(source, RealSourceSpec) and not self.split.mix
        for kind in sorted(set(self.kinds.values())):
            styles = [name for name, style in catalog.prompts.items() if style.asks == kind]
            styles += catalog.prompts.left_out
            for variant in self.split.all_variants(kind):
                yield from check_known(place, "prompt style", variant["prompt_style"], styles)
                if kind == "question":
                    if not (takes_own_words and variant["encoding"] == OWN):
                        yield from check_known(place, "encoding", variant["encoding"], catalog.encodings)
                    if variant["labels"] not in labels:
                        yield missing_function(place, "labels", variant["labels"], labels)


def recipe_faults(catalog: Catalog, name: str) -> Faults:
    """Yield a fault if a training recipe names an unknown suite, or an unknown version of one."""
    place = catalog.recipes.at(name, "suite")
    named = SuiteName.parse(catalog.recipes[name].suite)
    if named.suite in catalog.suites.left_out or (named.version is None and named.suite in catalog.suites):
        return
    # A recipe belongs to no release, so it may name a suite that this catalog lacks.
    versions = versions_of(named.suite)
    if named.suite in catalog.suites:
        versions.append(catalog.suites[named.suite].version)
    if not versions:
        yield from check_known(place, "suite", named.suite, catalog.suites)
    elif not any(map(named.accepts, versions)):
        yield f"{place}: {named.not_among(versions)}"
