"""Each rule can be broken alone, and no design passes for free."""

import functools
import itertools
import json
from collections import Counter

import pytest

import graphgauge as gg
from asking import references, tagged
from graphgauge.core.item import Item
from graphgauge.grading import is_right

TASKS = ["delivery", "social", "quantum", "gene_disease", "transportation"]
# Sizes at which the edits of a design are quick to try.
SMALL = {
    "delivery": {"locations": [6, 7], "vehicles": [2, 3]},
    "social": {"users": [12, 13], "celebrities": [2, 2], "experts": [2, 3], "followers": [3, 3]},
    "quantum": {"qubits": [10, 10], "depth": [4, 5]},
    "gene_disease": {"genes": [8, 10], "weakest_percent": [20, 30]},
    "transportation": {"cities": [7, 8]},
}
ROUTES = {"strongly_connected", "survives_any_removal", "disjoint_routes", "few_hops", "short_routes"}
# What cannot hold, or may not, once a rule is broken.
IMPLIED = {
    "two_sided": {"joins"},
    "no_self_links": {"no_cycles"},
    "measured_once": {"measured_last"},
    "strongly_connected": ROUTES | {"link_count"},
    "survives_any_removal": ROUTES | {"link_count"},
    "disjoint_routes": ROUTES | {"link_count"},
    "link_count roads": ROUTES,
    "few_hops": {"short_routes"},
    "in_range trust_score": {"labels_fit"},
    "in_range max_weight": {"edges_carry_any_vehicle", "trips_within_limits"},
    "in_range capacity": {"incoming_fits"},
    "in_range base_time": {"edges_fit_windows", "trips_take_edges"},
    "in_range load": {"incoming_suffices"},
    "in_range distance": {"ratio_within", "short_routes"},
    "total_within": {"ratio_within"},
    "windows_in_a_day": {"has_values"},
    "entry_count edges": {"trips_take_edges"},
    "joins schedule": {"trips_take_edges", "trips_fit_windows", "incoming_suffices"},
    "joins edges": {"edges_fit_windows"},
    "trips_fit_windows": {"trips_take_edges"},
    "incoming_fits schedule": {"trips_within_limits"},
    "busy_qubits": {"entry_count"},
    "allowed_links associations": {"link_count"},
    "allowed_links roads": {"total_within"},
    "entry_count Measure": {"entry_count"},
}


@functools.cache
def varied(task):
    return list(gg.generate("graphsavvy", split="test_varied", tasks=task))


def edits(design):
    """Changed copies of a design: a few larger changes, and then an entry altered, added or dropped."""
    yield design | {"notes": []}
    yield from larger_edits(design)
    ids = [entry["id"] for listed in design.values() for entry in listed if "id" in entry]
    for name, listed in design.items():
        for at, entry in enumerate(listed):
            rest = listed[:at] + listed[at + 1 :]
            changes = [{"extra": 1}] + [{key: new} for key, old in entry.items() for new in others(old, listed, key)]
            if at < 3 or "category" in entry or "gate" in entry:
                yield from (design | {name: [*rest, entry | change]} for change in changes)
                yield from (design | {name: [*listed, entry | change]} for change in changes)
            yield from (design | {name: new} for new in (rest, [*listed, entry]))
        if "from" in (first := listed[0]):
            links = [first | {"from": u, "to": v} for u, v in itertools.product(ids, repeat=2)]
            yield from (design | {name: [*listed, link]} for link in links[:: 1 + len(links) // 500])
            for node, end in itertools.product(ids, ("from", "to")):
                new = [link for link in links if link[end] == node and link["from"] != link["to"]]
                new = [
                    link for link in new if not any(e["from"] == link["from"] and e["to"] == link["to"] for e in listed)
                ]
                yield design | {name: [link for link in listed if link[end] != node]}
                for count, side in itertools.product((3, 8, 12), (new, new[::-1])):
                    yield design | {name: listed + side[:count]}


def larger_edits(design):
    for category in ("celebrity", "expert", "regular") if "users" in design else ():
        other = next(
            user for user in design["users"] if user["category"] == ("regular" if category == "expert" else "expert")
        )
        yield design | {"users": [other | {"id": u["id"]} if u["category"] == category else u for u in design["users"]]}
    if trips := design.get("schedule"):
        yield design | {
            "schedule": [*trips[:-1], trips[-1] | {key: trips[-1][key] + 1440 for key in ("depart", "arrive")}]
        }
    if roads := design.get("roads"):
        ids = [city["id"] for city in design["cities"]]
        yield design | {"roads": [road | {"distance": 200, "cost": 200} for road in roads]}
        ring = [(a, ids[(at + step) % len(ids)]) for at, a in enumerate(ids) for step in (1, -1)]
        ring += [(ids[0], ids[2]), (ids[-1], ids[1])]
        yield design | {"roads": [{"from": a, "to": b, "distance": 1, "cost": 1} for a, b in ring]}
    if "circuit" in design:
        yield {"circuit": [{"gate": "CNOT", "qubits": ["Q0", "Q1"], "time": 1}]}
        yield {"circuit": [{"gate": gate, "qubits": ["Q0"], "time": t} for t, gate in enumerate(["T", "Measure"])]}
        too_wide = [("H", ["Q0", "Q2"]), ("Measure", ["Q0"]), ("Measure", ["Q2"])]
        yield {"circuit": [{"gate": gate, "qubits": on, "time": t} for t, (gate, on) in enumerate(too_wide)]}
        gates = design["circuit"]
        for dropped in ("H", "SWAP"):
            idle = [
                gate | {"gate": "Z", "qubits": [q]} for gate in gates if gate["gate"] == dropped for q in gate["qubits"]
            ]
            yield {"circuit": [gate for gate in gates if gate["gate"] != dropped] + idle}
        qubits = sorted({qubit for gate in gates for qubit in gate["qubits"]})
        measured = [gates[-1] | {"qubits": [qubit]} for qubit in qubits]
        yield {"circuit": [gate for gate in gates if gate["gate"] != "Measure"] + measured}
        swapped = [("Z", ["Q0"]), ("SWAP", ["Q0", "Q1"])]
        yield {"circuit": [{"gate": gate, "qubits": on, "time": t} for t, (gate, on) in enumerate(swapped)]}
        for gates in ("X X X Z X Z", "X X Z Z " * 8):
            yield {"circuit": [{"gate": g, "qubits": ["Q0"], "time": t} for t, g in enumerate(gates.split())]}


def others(old, listed, key):
    if isinstance(old, dict):
        return [{"25-26": 0} | old]
    if isinstance(old, list) and isinstance(old[0], str):
        return [["Q99", *old[1:]], ["Q0", "Q1"], ["Q0", "Q2"], [*old, "Q5"]]
    if isinstance(old, list):
        return [[old[0], 25], [old[0], old[1] + 1], [0, 1]]
    if isinstance(old, str):
        return ["Z9", *list(dict.fromkeys(entry[key] for entry in listed))[:6]]
    return [0, old - 1, old + 1, old + 15, 60, 101, 20_000]


@pytest.mark.parametrize("task", TASKS)
def test_every_rule_can_be_broken_alone(task, write, tmp_path):
    write(
        "specs/tasks/small.yaml", f"extends: {task}\nshortcuts: [nearly_empty_design]\nsizes: {{easy: {SMALL[task]}}}"
    )
    suite = "definition: Small.\nversion: 1.0.0\nbuilds_on: 2.0.0\ntasks: [small]"
    write("specs/suites/few.yaml", f"{suite}\nsplits: {{test: {{role: test, count: 6, sizes: [easy]}}}}")
    fixed = next(gg.generate("graphsavvy", split="test", tasks=task))
    seen = set()
    for rows in ([fixed], list(gg.generate("few", specs=tmp_path / "specs"))):
        rules = json.loads(rows[0]["constraints"])
        # The varied instances are searched only for the rules that the fixed one lacks.
        left = {at for at, rule in enumerate(rules) if names(rule, True) not in seen}
        seen.update(names(rule, True) for rule in rules)
        for row, design in ((own, design) for own in rows for design in edits(json.loads(own["answer"]))):
            failed = {at for at, check in enumerate(gg.grade(row, json.dumps(design)).checks) if not check.passed}
            for at in left & failed:
                implied = set().union(*(IMPLIED.get(name, ()) for name in names(rules[at])))
                if all(rules[other]["type"] in implied for other in failed - {at}):
                    left.remove(at)
            if not left:
                break
        assert not left, json.dumps([rules[at] for at in left])


def names(rule, with_keys=False):
    words = [value for key, value in rule.items() if isinstance(value, str) and key not in ("first", "last")]
    return frozenset([rule["type"], *(f"{rule['type']} {word}" for word in words), *(rule if with_keys else ())])


@pytest.mark.parametrize("task", TASKS)
def test_no_design_passes_a_varied_instance_for_free(task, catalog):
    rows = varied(task)
    assert Counter(row["difficulty"] for row in rows) == {"easy": 67, "medium": 67, "hard": 66}
    assert len({row["prompt"] for row in rows}) >= 190
    items = list(map(Item, rows))
    for item in items:
        lists = item.answer
        for kept in (0, 1, 3):
            links = {name: own if "id" in own[0] else own[:kept] for name, own in lists.items()}
            assert not is_right(catalog.registry, item, links)
        assert not is_right(catalog.registry, item, {name: [] for name in lists})
    for item in items[:30]:
        # A design with other ids or qubits cannot pass, and that is quick to tell.
        ranges = [c for c in item.constraints if c.type in ("has_ids", "known_qubits")]
        alike = [other for other in items if other is not item and all(c in other.constraints for c in ranges)]
        assert sum(is_right(catalog.registry, other, item.answer) for other in alike) < 0.05 * (len(items) - 1)


def test_train_and_test_share_no_instance():
    train = {row["prompt"] for row in gg.generate("graphsavvy", split="train", limit=60)}
    assert not train & {row["prompt"] for task in TASKS for row in varied(task)}


def test_the_summary_and_the_results_agree_on_errors(cli, write, tmp_path):
    cli("build", "graphsavvy", "--split", "test", "--task", "transportation", "--out", tmp_path / "release")
    (row,) = gg.generate("graphsavvy", split="test", tasks="transportation")
    design = json.loads(row["answer"])
    for entry in (*design["cities"][:2], *design["roads"][:4]):
        entry.update({"population": 1} if "id" in entry else {"cost": 1})
    replies = write(
        "a.jsonl", [*references([row], sample=0), {"id": row["id"], "response": tagged(design), "sample": 1}]
    )
    places = ["--release", tmp_path / "release"]
    summary = cli("validate", replies, *places, "--json", "--out", tmp_path / "out").json
    assert (summary["accuracy"], summary["constraints_passed"]) == (0.5, 18)
    assert summary["errors"] == {"attribute": 1, "logical": 2, "structural": 0}
    assert summary["metrics"] == {"total_distance": sum(road["distance"] for road in design["roads"])}
    sql = "SELECT avg(constraints_passed) AS passed, avg(errors['logical']) AS logical FROM results"
    assert cli("query", sql, *places, "--results", tmp_path / "out", "--json").json == [{"passed": 18, "logical": 2}]
