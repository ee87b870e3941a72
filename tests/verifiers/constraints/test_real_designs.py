"""The 750 designs that ten models gave Graph-Savvy, against the verdicts of its authors' checker."""

import json
import re
from collections import Counter

import pytest

import graphgauge as gg
from asking import ROOT, json_lines

# Each of their rules, and ours that together mean the same: a type, with any text that its parameters must hold.
SAME = {
    "delivery": {
        "output_structure": ["has_ids", "windows_in_a_day", "adjustments_by_hour"],
        "storage_capacity_compliance": ["incoming_fits"],
        "vehicle_capacity_compliance": ["edges_carry_any_vehicle"],
        "time_window_compliance": ["edges_fit_windows"],
    },
    "social": {
        "valid_no_self_loops": ["no_self_links"],
        "valid_celebrity_outgoing": ["link_count"],
        "valid_regular_to_expert": ["forbidden_links"],
        "valid_acyclic": ["no_cycles"],
        "valid_user_attributes": ["has_fields users"],
        "valid_edge_structure": ["has_fields edges", "joins"],
        "valid_total_users": ["has_ids"],
        "valid_categories": ["labels_fit"],
        "valid_trust_scores": ["in_range"],
    },
    "quantum": {
        "valid_output_structure": ["has_fields", "gate_sizes"],
        "valid_gate_types": ["from_choices"],
        "valid_qubits": ["known_qubits"],
        "valid_dag": ["one_gate_at_a_time"],
        "layered_operations": ["one_gate_at_a_time"],
        "valid_gate_precedences": ["measured_last"],
        "valid_cnot_adjacency": ["distant_cnots"],
        "valid_swap_constraints": ["matched_swaps"],
        "valid_measurements": ["measured_once"],
        "valid_gate_restrictions": ["few_repeats"],
        "gate_optimization": ["few_repeats"],
        "depth_constraint": ["distinct_values"],
        "final_state_compliance": ["ends_measured_or_zero"],
    },
    "gene_disease": {
        "defined_counts": ["has_ids"],
        "valid_associations": ["joins", "in_range"],
        "degree_constraints": ["link_count"],
        "duplicate_associations": ["no_repeated_links"],
        "bipartite_constraint": ["two_sided"],
    },
    "transportation": {
        "output_structure": ["has_fields", "has_ids", "joins", "no_repeated_links"],
        "connectivity": ["strongly_connected"],
        "road_capacity": ["in_range"],
        "cost_optimization": ["total_within"],
        "population_accessibility": ["link_count incoming"],
        "strategic_road_placement": ["link_count outgoing"],
        "redundancy": ["strongly_connected", "link_count incoming"],
        "max_edges_constraint": ["few_hops"],
    },
}


def failures(row, verdict, names):
    pairs = zip(json.loads(row["constraints"]), verdict.checks, strict=True)
    return [
        check.reason
        for stored, check in pairs
        for name in names
        if not check.passed and all(word in stored.values() for word in name.split())
    ]


@pytest.fixture(scope="module")
def graded(corpus):
    return [
        (row, case, gg.grade(row, json.dumps(case["design"])))
        for row in gg.generate("graphsavvy", split="test")
        for case in json_lines(corpus / "designs" / f"{row['task']}.jsonl")
    ]


def reason_for(rule, theirs, ours, case):
    """Why a verdict differs, if it is in one of the ways that the manual lists."""
    design = case["design"]
    if ours and "cannot be checked" in ours[0]:
        return "no usable entry"
    if rule == "output_structure" and theirs["passed"]:
        faults = theirs["message"] or any("Number of vehicles" in error for error in case["fullOutput"]["errors"])
        return faults and "passed despite its own errors"
    if rule == "valid_regular_to_expert":
        category = {user["id"]: user["category"] for user in design["users"]}
        if not case["fullOutput"]["valid_categories"]["passed"] and (ours or not ends(design, category, "celebrity")):
            return "a category does not fit its score"
        return ends(design, category, "celebrity") and "regular to celebrity"
    if rule == "valid_trust_scores" and not ours:
        return any(isinstance(user["trust_score"], float) for user in design["users"]) and "a decimal score"
    if rule == "valid_swap_constraints" and ours:
        swapped = Counter(qubit for gate in design["circuit"] if gate["gate"] == "SWAP" for qubit in gate["qubits"])
        return max(swapped.values()) > 1 and "a later SWAP"
    return {
        ("valid_gate_precedences", True): "a gate after a measurement",
        ("gate_optimization", False): "two equal gates",
        ("final_state_compliance", False): "ends in the state 0",
    }.get((rule, theirs["passed"]))


def ends(design, category, target):
    return any((category.get(e["from"]), category.get(e["to"])) == ("regular", target) for e in design["edges"])


def test_each_difference_from_the_authors_checker_has_a_documented_reason(graded):
    assert len(graded) == 750 and {verdict.status for *_, verdict in graded} == {"correct", "wrong"}
    differences = Counter()
    for row, case, verdict in graded:
        for rule, names in SAME[row["task"]].items():
            theirs, ours = (
                case["fullOutput"].get("constraints", case["fullOutput"])[rule],
                failures(row, verdict, names),
            )
            if theirs["passed"] == bool(ours):
                differences[reason_for(rule, theirs, ours, case) or (rule, case["source_path"])] += 1
    page = (ROOT / "docs/graphsavvy.md").read_text(encoding="utf-8")
    assert differences == {name: int(n) for name, n in re.findall(r"^\| `\w+` \| (.+?) \| (\d+) \|", page, re.M)}


def test_twenty_transport_designs_that_the_authors_pass_break_their_prompt(graded):
    changed = Counter(
        (row["task"], verdict.correct) for row, case, verdict in graded if verdict.correct != case["result"]
    )
    assert changed == {("transportation", False): 20, ("quantum", False): 1, ("quantum", True): 8}
