"""Instructions that are written as prose: they read well, read back, and define their terms."""

import json
import re

import pytest
import yaml
from graphgauge.builders.generation.definitions import write_definitions
from graphgauge.builders.generation.instructions import write_instruction
from graphgauge.verifiers.readback.instructions.composed import is_composed
from graphgauge.verifiers.readback.instructions.purposes import without_purpose

import graphgauge as gg
from graphgauge.building.proofs.text import instruction_fault
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.requirements import Requirement
from graphgauge.core.rng import Rng
from graphgauge.loading.opening import open_catalog

CATALOG = open_catalog()
TASKS = CATALOG.suites["text2graph"].tasks
CLUMSY = re.compile(
    r"exactly 0(?!\.\d)|\b(?:has|have|with|which|whom) [01] (?!or|to)|\b(?:In addition|Next|Finally),|\b[Aa] [aeio]"
    r"|of (?:between|below|above|under)|server hosts|graph model|[(){}|]|(?:^|[.?] )[a-z\d]|\d, \d|\b(\w+) \1\b"
)


def drawn_constraint(task, choice, rng):
    """A constraint of this choice, with any subject, operator and small value, whether or not a graph meets it."""
    spec = CATALOG.constraints[choice.type]
    wording = spec.wording
    subject = {key: rng.choice(given) if isinstance(given, list) else given for key, given in choice.subject.items()}
    for key in ("label", "other"):
        if key in spec.params and key not in subject:
            subject[key] = rng.choice(list(task.attributes[subject["attribute"]].values))
    if wording.symmetric:
        subject["label"], subject["other"] = sorted([subject["label"], subject["other"]])
    if wording.quantity == "property":
        value = rng.choice([True, False]) if choice.only is None else choice.only
        return {"type": choice.type, **subject, "op": "==", "value": value}
    op = rng.choice(choice.ops or ["==", "between", "<=", ">=", "<", ">"])
    may_be_none = wording.noun and choice.type != "distinct_labels"
    lows = [0, 1, 2, 12] if may_be_none and op == "==" else [1, 2, 3, 12]
    low = rng.choice(lows if may_be_none or op != "<" else lows[1:])
    ends = [round(steps * wording.step, 6) for steps in (low, low + rng.choice([1, 4]))]
    return {"type": choice.type, **subject, "op": op, "value": ends if op == "between" else ends[0]}


def drawn_cases(name, count):
    """Yield instructions of a task, each with the constraints that it states."""
    task = CATALOG.generation(name)
    size, *always = task.always
    for number in range(count):
        rng = Rng(name, number)
        choices = [*always, *rng.shuffled(task.choices)[: 1 + number % 6]]
        drawn = [drawn_constraint(task, choice, rng) | {"implied": choice.implied} for choice in choices]
        one_for_each_subject = {Requirement.from_json(constraint)[:2]: constraint for constraint in drawn}
        stated = [{"type": size.type, "op": "==", "value": 12}, *rng.shuffled(list(one_for_each_subject.values()))]
        yield write_instruction(CATALOG, task, stated, rng), stated


@pytest.mark.parametrize("task", TASKS)
def test_any_mix_of_constraints_reads_well_and_reads_back(task):
    for text, stated in drawn_cases(task, 100):
        assert not CLUMSY.search(text), text
        assert is_composed(CATALOG, task, text), text
        # With a greeting it is no longer from the specs, so each word is checked as a rewrite's would be.
        assert not is_composed(CATALOG, task, f"Hello. {text}")
        assert instruction_fault(CATALOG, task, f"Hello. {text}", stated) is None, text


@pytest.mark.parametrize("task", TASKS)
def test_a_changed_number_or_a_dropped_sentence_is_caught(task):
    for text, stated in drawn_cases(task, 15):
        mutants = [f"{text[: digit.start()]}7{text[digit.start() :]}" for digit in re.finditer(r"(?<= )\d", text)]
        mutants += [text.replace(sentence, "") for sentence in re.findall(r" [A-Z][^.?]* should .*?\.(?!\d)", text)]
        for old, new in [("at most", "at least"), ("have no ", "have "), (" be ", " not be "), ("below", "above")]:
            mutants += [text.replace(old, new, 1)] if old in text else []
        assert [mutant for mutant in mutants if not instruction_fault(CATALOG, task, mutant, stated)] == []


@pytest.mark.parametrize("task", TASKS)
def test_no_purpose_states_a_requirement(task):
    voice = CATALOG.generation(task).voice
    for background in voice.backgrounds:
        assert without_purpose(CATALOG, task, f"{background} Go.") == " Go."
    for use in voice.uses:
        assert without_purpose(CATALOG, task, f"It's for {use}.") == "It's for a study."


def test_constraints_on_one_subject_are_merged():
    labels = {"type": "node_type_count", "attribute": "type"}
    stated = [
        {"type": "node_count", "op": "==", "value": 12},
        {**labels, "label": "gateway", "op": "==", "value": 0},
        {**labels, "label": "broadcast", "op": "==", "value": 1},
        {**labels, "label": "server", "op": "between", "value": [2, 3]},
    ]
    text = write_instruction(CATALOG, CATALOG.generation("iot"), stated, Rng(0))
    merged = "12 hosts, of which exactly one is a broadcast address, 2 or 3 are external servers and none are gateways"
    assert merged in text


def test_a_bound_of_one_is_not_joined_to_the_bound_before_it():
    stated = [
        {"type": "node_count", "op": "==", "value": 12},
        {"type": "congested_count", "op": ">=", "value": 4},
        {"type": "node_type_count", "attribute": "road", "label": "arterial", "op": "<=", "value": 1},
    ]
    text = "A network with 12 sensors, of which at least 4 are congested and at most one is on an arterial road."
    assert instruction_fault(CATALOG, "pems_bay", text, stated) is None


#: Terms, each with words of its definition.
TERMS = {
    "degree": "number of neighbours",
    "clustering": "pairs of its neighbours",
    "communit": "`community` values form",
    "odularity": "Newman's Q",
    "density": "The density is the number of edges divided by",
    "edge probability": "measured on the graph itself",
    "diameter": "longest shortest path",
    "path length": "mean number of edges",
    "Erdős": "To count as Erdős",
    "Barabási": "To count as Barabási",
    "Watts": "To count as Watts",
    "m(n − m)": "attachment parameter m is",
    "membered": "smallest set of smallest rings",
    "heavy atom": "other than hydrogen",
    "congested": "under 35 mph",
    "clique": "A clique is",
    "bipartite": "two sides",
}


@pytest.mark.parametrize("task", TASKS)
def test_each_term_is_defined_where_it_is_used(task):
    for text, stated in drawn_cases(task, 60):
        notes = " ".join(write_definitions(CATALOG, CATALOG.generation(task), stated, [], directed=False))
        used = (without_purpose(CATALOG, task, text) + notes).lower().replace("six degrees", "")
        assert [term for term, words in TERMS.items() if (term.lower() in used) != (words in notes)] == [], text
        assert "{{" not in notes and "directed" not in notes


def test_the_notes_speak_of_realism_just_where_that_is_judged():
    notes = {task: write_definitions(CATALOG, CATALOG.generation(task), [], [], directed=False) for task in TASKS}
    judged = [task for task in TASKS if "how realistic it is" in notes[task][-1]]
    assert judged == ["qm9", "zinc", "dblp", "reddit", "pems_bay", "iot"]


def rows_in_a_voice(write, tmp_path, **keys):
    voice = {"backgrounds": ["I breed ferrets."], "uses": ["my ferrets"], **keys}
    write("mine/tasks/ws.yaml", yaml.safe_dump({"extends": "ws", "voice": voice}))
    return list(gg.generate("text2graph", split="test", tasks="ws", limit=8, specs=tmp_path / "mine"))


def test_a_voice_of_your_own_builds(write, tmp_path):
    rows = rows_in_a_voice(write, tmp_path, prose={"node_count": {"doing": ["boast {{ value }} fine node(s) & all"]}})
    assert all("ferrets" in row["prompt"] and "fine nodes & all" in row["prompt"] for row in rows)


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"backgrounds": ["I like it bipartite."], "uses": ["a bipartite case"]}, "may be read as a requirement"),
        ({"prose": {"node_count": {"having": ["at least {{ value }} nodes"]}}}, "leaves out node_count"),
        ({"prose": {"node_count": {"having": ["{{ valu }} nodes"]}}}, "'valu'"),
        ({"prose": {"node_count": {}}}, "has no phrase"),
        ({"prose": {"node_cont": {"having": ["{{ value }} nodes"]}}}, "'node_cont'"),
    ],
)
def test_a_faulty_voice_is_refused(write, tmp_path, keys, named):
    with pytest.raises(GraphGaugeError, match=named):
        rows_in_a_voice(write, tmp_path, **keys)


def test_an_implied_fact_is_given_as_a_check(made_rows):
    checks = CATALOG.generation("complete").voice.checks
    for row in made_rows("complete"):
        request = row["prompt"].split("\n\n")[0]
        before_the_check, *check = re.split("|".join(checks), request)
        assert bool(check) == ('"implied"' in row["constraints"]), request
        assert re.findall(r"\d+", before_the_check) == [str(row["num_nodes"])], request


@pytest.mark.parametrize("task", TASKS)
def test_exactly_is_not_said_over_and_over(task):
    assert all(text.count(" exactly ") <= 1 for text, _ in drawn_cases(task, 40))


def test_a_label_or_element_is_never_nearly_the_whole(made_rows):
    shares = [
        constraint["value"] / row["num_nodes"]
        for task in ("qm9", "pems_bay", "iot")
        for row in made_rows(task)
        for constraint in json.loads(row["constraints"])
        if constraint["type"] in ("atom_count", "node_type_count") and constraint["op"] == "=="
    ]
    assert 0.7 < max(shares) <= 0.9


def test_no_range_allows_more_neighbours_than_there_are(made_rows):
    room_left = [
        row["num_nodes"] - constraint["value"][1]
        for row in [*made_rows("dblp"), *made_rows("reddit")]
        for constraint in json.loads(row["constraints"])
        if constraint["type"] in ("max_degree", "core_degree") and constraint["op"] == "between"
    ]
    assert min(room_left) >= 1
