"""A design brief reads as English, is read back rule for rule, and no cheap filling meets a varied one."""

import json
import re

import pytest
from graphgauge.builders.shortcuts.guessing import guess

import graphgauge as gg
from graphgauge.building.proofs.text import prove_text_says_it_all
from graphgauge.core.errors import ProofError
from graphgauge.core.item import Item
from graphgauge.core.shortcuts import Given
from graphgauge.grading import is_right

TASKS = ["delivery", "social", "quantum", "gene_disease", "transportation"]


def items(task, split="test_varied", limit=1, suite="graphsavvy"):
    return [Item(row) for row in gg.generate(suite, split=split, tasks=task, limit=limit)]


def assert_refused(catalog, item, prompt):
    assert prompt != item.prompt
    with pytest.raises(ProofError):
        prove_text_says_it_all(catalog, Item({**item.row, "prompt": prompt}))


@pytest.mark.parametrize("split", ["test", "test_varied"])
@pytest.mark.parametrize("task", TASKS)
def test_a_brief_that_misstates_drops_or_adds_a_rule_fails_the_proof(catalog, task, split):
    (item,) = items(task, split)
    lines = re.findall(r"^(?:\d+\.|-) (.*)", item.prompt, re.MULTILINE)
    for line in lines:
        assert_refused(catalog, item, re.sub(rf"\n\S+ {re.escape(line)}", "", item.prompt))
        assert_refused(catalog, item, item.prompt.replace(line, f"{line} Keep it small."))
        for number in list(re.finditer(r"\d+", line))[:8]:
            changed = f"{line[: number.start()]}{int(number[0]) + 1}{line[number.end() :]}"
            assert_refused(catalog, item, item.prompt.replace(line, changed))
    assert_refused(catalog, item, item.prompt.replace("(text)", "(number)", 1))


def test_the_rules_are_in_the_words_of_their_subject(catalog):
    (social,) = items("social", "test")
    assert "A regular user never influences an expert" in social.prompt
    assert_refused(
        catalog,
        social,
        social.prompt.replace("regular user never influences an expert", "expert user never influences an regular"),
    )
    for task in TASKS:
        for item in items(task, "test") + items(task, limit=6):
            numbered = "\n".join(re.findall(r"^\d+\. .*", item.prompt, re.MULTILINE))
            assert not re.search(
                r"`|\(s\)|two hours|thousand dollars|(than|above) 0\b|\b1 (\w+ )?(gates|edges)", numbered
            )


@pytest.mark.parametrize(
    ("task", "split", "right", "wrong"),
    [
        ("transportation", "test", "$10,000,000", "$10,000"),
        ("transportation", "test", "from $1,000 to $1,500 per km", "from $1 to $1.5 per km"),
        ("transportation", "test", "at least two routes", "at least three routes"),
        ("quantum", "test", "more than twice", "more than once"),
        ("delivery", "test", "keep them positive", "keep them negative"),
        ("delivery", "test", "V1 to V7", "V1 and V7"),
        ("delivery", "test_varied", "V1 to V3", "V1"),
    ],
)
def test_numbers_are_written_as_people_write_them_and_are_read_back(catalog, task, split, right, wrong):
    item = next(item for item in items(task, split, limit=12) if right in item.prompt)
    assert_refused(catalog, item, item.prompt.replace(right, wrong))


def test_every_rule_of_a_shared_sentence_is_read_back(catalog):
    (item,) = items("delivery", "test")
    constraints = json.loads(item.row["constraints"])
    positive = [at for at, rule in enumerate(constraints) if rule.get("above") == 0]
    assert (len(positive), item.prompt.count("positive")) == (5, 1)
    for at in positive:
        for changed in ([constraints[at] | {"above": 1}], []):
            stored = json.dumps(constraints[:at] + changed + constraints[at + 1 :])
            with pytest.raises(ProofError):
                prove_text_says_it_all(catalog, Item({**item.row, "constraints": stored}))


@pytest.mark.parametrize(
    ("above", "rule", "message"),
    [
        ("", "type: no_self_links", "needs a rule with `says` above it"),
        (", says: No loops., only: fixed", "type: no_self_links", "in the same instances"),
        (", says: No loops.", "type: no_self_links, says: None.", "Keep one"),
        (", says: No loops.", "type: allowed_links, options: {U0: [U1]}", "no slot for options"),
    ],
)
def test_a_rule_that_no_sentence_above_can_state_is_refused(write, tmp_path, above, rule, message):
    rules = f"  - {{type: no_cycles, links: edges{above}}}\n  - {{{rule}, links: edges, said_above: true}}\n"
    write("specs/tasks/few.yaml", f"extends: social\nrules:\n{rules}")
    with pytest.raises(gg.GraphGaugeError, match=f"few.yaml.*{message}"):
        list(gg.generate("graphsavvy", specs=tmp_path / "specs", limit=1))


@pytest.mark.parametrize("task", ["delivery", "social", "gene_disease", "transportation"])
def test_the_links_to_choose_from_have_a_line_for_each_node_and_every_line_is_read_back(catalog, task):
    (item,) = items(task)
    (options,) = [rule.params["options"] for rule in item.constraints if rule.type == "allowed_links"]
    bullets = re.findall(r"\n   - .*", item.prompt)
    assert [bullet.split()[1] for bullet in bullets] == list(options)
    for bullet in bullets:
        for changed in ("", f"{bullet}0", f"{bullet} if it is short", f"{bullet}\n   - Keep it small"):
            assert_refused(catalog, item, item.prompt.replace(bullet, changed, 1))


def test_a_bulleted_rule_whose_list_is_not_at_its_end_is_refused(write, tmp_path):
    rule = "{type: allowed_links, links: edges, options: {U0: [U1]}, bulleted: true, says: 'Use {{ options }} only.'}"
    write("specs/tasks/few.yaml", f"extends: social\nrules:\n  - {rule}\n")
    with pytest.raises(gg.GraphGaugeError, match=r"few.yaml.*`bulleted` needs a `says` with one colon"):
        list(gg.generate("graphsavvy", specs=tmp_path / "specs", limit=1))


def test_the_papers_circuit_has_no_least_size_and_says_so(catalog):
    (item,) = items("quantum", "test")
    assert "no minimum number of gates" in item.prompt
    assert is_right(catalog.registry, item, {"circuit": []})


def test_a_varied_circuit_cannot_measure_every_qubit():
    for item in items("quantum", limit=12):
        last = next(rule.params["last"] for rule in item.constraints if rule.type == "known_qubits")
        most = next(rule.params["at_most"] for rule in item.constraints if rule.params.get("label") == "Measure")
        assert most <= int(last.removeprefix("Q"))


def test_a_sentence_that_fixes_a_number_is_refused(cli, write, tmp_path):
    rule = "{type: entry_count, of: edges, at_least: 3, says: Use at least 2 edges.}"
    write("specs/tasks/few.yaml", f"extends: social\nrules:\n  - {rule}\n")
    with pytest.raises(gg.GraphGaugeError, match=r"few.yaml.*Give it just these: \(at_least\)"):
        list(gg.generate("graphsavvy", specs=tmp_path / "specs", limit=1))


def passes(catalog, item, shortcut, given=None):
    design = guess(catalog.registry, shortcut, given or Given.of(item))
    return design is not None and is_right(catalog.registry, item, design)


@pytest.mark.parametrize(
    ("task", "shortcut"),
    [
        *[(task, "nearly_empty_design") for task in ("delivery", "social", "quantum")],
        *[(task, "regular_links") for task in ("gene_disease", "transportation")],
    ],
)
def test_the_papers_problems_are_passed_as_eval_says(catalog, task, shortcut):
    assert passes(catalog, *items(task, "test"), shortcut)


def test_eval_points_to_the_varied_split(cli):
    ask = ["eval", "graphsavvy", "--model", "any", "--dry-run", "--limit", 1]
    assert "nearly empty design" in cli(*ask).err and "--split test_varied" in cli(*ask).err
    assert "nearly empty" not in cli(*ask, "--split", "test_varied").err


@pytest.mark.parametrize("task", TASKS)
def test_the_shortcuts_pass_version_1_and_not_version_2(catalog, task):
    def passed(rows):
        return sum(any(passes(catalog, item, name) for name in catalog.design(task).shortcuts) for item in rows)

    assert passed(items(task, limit=12, suite="graphsavvy@1")) >= 3
    assert passed(items(task, limit=12)) == 0


@pytest.mark.parametrize(
    ("task", "shortcut"),
    [
        ("delivery", "first_open_road"),
        ("social", "needed_options"),
        ("quantum", "gates_that_cancel"),
        ("gene_disease", "scarce_options"),
        ("transportation", "trimmed_options"),
    ],
)
def test_one_pass_seldom_meets_an_instance_that_was_not_screened_and_meets_a_looser_one(
    catalog, write, tmp_path, task, shortcut
):
    write("specs/tasks/unscreened.yaml", f"extends: {task}\nshortcuts: [nearly_empty_design]\n")
    split = "{test: {role: test, count: 24, sizes: [easy, medium, hard]}}"
    suite = "definition: Raw.\nversion: 1.0.0\nbuilds_on: 2.0.0"
    write("specs/suites/raw.yaml", f"{suite}\ntasks: [unscreened]\nsplits: {split}\n")
    rows = [Item(row) for row in gg.generate("raw", specs=tmp_path / "specs")]
    assert sum(passes(catalog, item, shortcut) for item in rows) <= 3
    assert sum(passes(catalog, loosened(item), shortcut) for item in rows) >= 12


def loosened(item):
    """Return the item with room to spare, and with only the witness's roads for a delivery."""
    rules = json.loads(item.row["constraints"])
    for rule in rules:
        if rule["type"] in ("total_within", "distinct_values", "few_hops", "link_count") and "at_most" in rule:
            rule["at_most"] = rule["at_most"] * 3 // 2
        if rule["type"] == "balanced_links":
            rule["at_most"] *= 4
        if rule["type"] == "short_routes":
            rule["under"] *= 2
        if rule["type"] == "entry_count" and rule["of"] == "edges":
            rule["at_least"] //= 2
        if rule["type"] == "allowed_links" and "schedule" in item.answer:
            roads = item.answer["edges"]
            rule["options"] = {u: [road["to"] for road in roads if road["from"] == u] for u in rule["options"]}
    return Item({**item.row, "constraints": json.dumps(rules)})
