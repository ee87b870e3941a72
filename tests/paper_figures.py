"""The right figure in every cell of the papers' views, worked out from what the models replied.

`FIGURES` has a function for each view, from the replies of `paper_runs` to the figure in each place.
"""

from statistics import mean

from paper_runs import SYNTHETIC, true_steps
from plain_figures import (
    accuracy,
    and_mean,
    but,
    by,
    by_check,
    constraints_passed,
    cpr,
    errors,
    graded,
    merged,
    on_all_checks,
    only,
    statistics,
)

FIGURES = {}

HELD_OUT = ["bfs_order", "cycle", "clustering_coefficient", "euler_path"]
FOUR_TASKS = ["degree", "common_neighbor_count", "matching", "shortest_path_length"]
WITH_STEPS = ["common_neighbor_count", "predecessors", "dfs_order"]
WITH_WITNESS = ["connectivity_path", "cycle_witness"]


def view(name):
    """Register a view's function."""
    return lambda function: FIGURES.setdefault(name, function)


# GraphInstruct


@view("graphinstruct-in-domain")
def _(replies):
    return and_mean(by(but(only(replies, split="test"), task=HELD_OUT), "model task", accuracy), "task")


@view("graphinstruct-sizes")
def _(replies):
    return by(only(replies, split="test_sizes", task=FOUR_TASKS), "model task difficulty", accuracy)


@view("graphinstruct-encodings")
def _(replies):
    return by(but(only(replies, task=FOUR_TASKS), encoding="adjacency_sentences"), "model task encoding", accuracy)


@view("graphinstruct-node-names")
def _(replies):
    tasks = ["degree", "common_neighbor_count", "diameter", "edge_existence"]
    return by(only(replies, labels="letters", task=tasks), "model task", accuracy)


@view("graphinstruct-held-out")
def _(replies):
    return by(only(replies, split="test", task=HELD_OUT), "model task", accuracy)


@view("graphinstruct-one-shot")
def _(replies):
    return by(only(replies, prompt_style="one_shot", task=WITH_STEPS), "model task", accuracy)


@view("graphinstruct-steps")
def _(replies):
    def steps_correct(group):
        return mean(reply.text.startswith(true_steps(reply.row)) for reply in group)

    chosen = only(replies, prompt_style="one_shot", task=WITH_STEPS)
    return by(chosen, "model task", accuracy) | by(chosen, "model task", steps_correct)


@view("graphinstruct-dataset")
def _(replies):
    return statistics(replies, "split difficulty", "items min_nodes max_nodes mean_edges")


# DyGraphQA


@view("dygraphqa-real-questions")
def _(replies):
    return by(replies, "model task difficulty", accuracy)


@view("dygraphqa-real-dataset")
def _(replies):
    names = "graphs items mean_nodes mean_edges mean_events"
    return statistics(replies, "difficulty", names) | statistics(replies, "", names, difficulty=None)


@view("dygraphqa-synth-events")
def _(replies):
    chosen = only(replies, split="test", task="print_graph", prompt_style="zero_shot")
    return by(chosen, "model event_kind event_count", accuracy)


@view("dygraphqa-synth-prompt-styles")
def _(replies):
    return by(only(replies, split="test", task="print_graph"), "model event_kind event_count prompt_style", accuracy)


@view("dygraphqa-synth-shapes")
def _(replies):
    return by(only(replies, split="test_shapes"), "model event_kind event_count shape", accuracy)


@view("dygraphqa-synth-continued-shapes")
def _(replies):
    chosen = only(replies, split="test_shapes", event_kind="add_node")
    return by(chosen, "model event_count shape", graded("continues_shape"))


@view("dygraphqa-synth-densities")
def _(replies):
    return by(only(replies, split="test_density"), "model event_kind event_count nodes density", accuracy)


@view("dygraphqa-synth-questions")
def _(replies):
    chosen = but(only(replies, split="test", prompt_style="zero_shot"), task="print_graph")
    return by(chosen, "model task event_kind event_count", accuracy)


@view("dygraphqa-synth-errors")
def _(replies):
    def share_of(kind):
        return lambda group: mean(reply.verdict.metrics.get("error_kind") == kind for reply in group)

    chosen = but(only(replies, split="test", task="print_graph", prompt_style="zero_shot"), event_kind="mix")
    kinds = {reply.verdict.metrics.get("error_kind") for reply in chosen} - {None}
    keys = "model event_kind event_count"
    return merged(by(chosen, keys, share_of(kind), metric="share", error_kind=kind) for kind in kinds)


@view("dygraphqa-synth-dataset")
def _(replies):
    return statistics(replies, "split event_kind", "items mean_nodes mean_edges mean_events")


@view("graphqa-encodings")
def _(replies):
    return and_mean(by(but(replies, encoding="adjacency_matrix"), "model task encoding", accuracy), "task")


@view("graphqa-matrix")
def _(replies):
    return and_mean(by(only(replies, encoding="adjacency_matrix"), "model task", accuracy), "task")


# Graph-Savvy


@view("graphsavvy-problems")
def _(replies):
    return by(only(replies, split="test"), "model strategy task", accuracy)


@view("graphsavvy-violations")
def _(replies):
    return by(only(replies, split="test"), "model strategy task", on_all_checks(errors))


@view("graphsavvy-overall")
def _(replies):
    return and_mean(by(only(replies, split="test"), "model strategy", accuracy), "strategy")


@view("graphsavvy-feedback")
def _(replies):
    def gain(group):
        return accuracy(only(group, strategy="iterative")) - accuracy(only(group, strategy="direct"))

    return by(only(replies, split="test"), "model", gain, metric="accuracy")


@view("graphsavvy-rules-met")
def _(replies):
    return by_check(only(replies, split="test"), "model strategy", "category", constraints_passed)


@view("graphsavvy-violation-kinds")
def _(replies):
    return and_mean(by_check(only(replies, split="test"), "model strategy", "category", errors), "strategy")


# Text2GraphBench


@view("text2graph-dataset")
def _(replies):
    test = only(replies, split="test")
    names = "items mean_constraints"
    return (
        statistics(test, "domain task difficulty", names)
        | statistics(test, "domain task", names, difficulty=None)
        | statistics(test, "difficulty", names, domain=None, task=None)
        | statistics(test, "", names, domain=None, task=None, difficulty=None)
    )


@view("text2graph-domains")
def _(replies):
    test = only(replies, split="test")
    overall = by(test, "model", on_all_checks(cpr), domain=None, task=None)
    return and_mean(by(test, "model domain task", on_all_checks(cpr)) | overall, "model")


@view("text2graph-validity")
def _(replies):
    def parse_rate(group):
        return mean(reply.verdict.status != "unparseable" for reply in group)

    def valid_rate(group):
        return mean(bool(reply.verdict.metrics.get("valid")) for reply in group)

    test = only(replies, split="test")
    return by(test, "model", parse_rate) | by(test, "model", valid_rate)


@view("text2graph-categories")
def _(replies):
    test = only(replies, split="test")
    return by_check(test, "model", "category", cpr) | by(test, "model", on_all_checks(cpr), constraint_category=None)


@view("text2graph-difficulties")
def _(replies):
    return by(only(replies, split="test"), "model difficulty", on_all_checks(cpr))


@view("text2graph-constraint-types")
def _(replies):
    return by_check(only(replies, split="test", task=SYNTHETIC), "model", "type", cpr)


@view("text2graph-graph-models")
def _(replies):
    return by(only(replies, split="test", task=SYNTHETIC), "model task", on_all_checks(cpr))


# VisionGraph


def edge_rates(replies, keys):
    chosen = only(replies, task="list_edges")
    return by(chosen, keys, graded("correct_rate")) | by(chosen, keys, graded("error_rate"))


def both_tiers(replies, keys, **fixed):
    """The accuracy, and where a yes needs a witness, how often the yes or no is right."""
    decisions = by(only(replies, task=WITH_WITNESS), keys, graded("decision_correct"), **fixed)
    return by(replies, keys, accuracy, **fixed) | decisions


def three_problems(replies, keys):
    chosen = only(replies, task=[*WITH_WITNESS, "shortest_path"])
    return both_tiers(chosen, f"{keys} difficulty") | both_tiers(chosen, keys, difficulty=None)


@view("visiongraph-dataset")
def _(replies):
    test = only(replies, split="test")
    names = "pictures items min_nodes max_nodes mean_prompt_length mean_reference_length"
    return (
        statistics(test, "problem difficulty", names)
        | statistics(test, "problem", names, difficulty=None)
        | statistics(test, "", names, problem=None, difficulty=None)
    )


@view("visiongraph-nodes")
def _(replies):
    return by(only(replies, split="test", task="node_count"), "model problem", accuracy)


@view("visiongraph-edges")
def _(replies):
    return edge_rates(only(replies, split="test"), "model problem")


@view("visiongraph-edges-four-shot")
def _(replies):
    return edge_rates(only(replies, encoding="picture"), "model problem prompt_style")


@view("visiongraph-problems")
def _(replies):
    return both_tiers(but(only(replies, split="test"), task=["node_count", "list_edges"]), "model task")


@view("visiongraph-difficulties")
def _(replies):
    return three_problems(only(replies, split="test"), "model task")


@view("visiongraph-prompt-styles")
def _(replies):
    return three_problems(only(replies, encoding="picture"), "model task prompt_style")
