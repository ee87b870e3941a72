import json
import math
import random
from statistics import fmean

import pytest

import graphgauge as gg

PATH, DEPTH = "ladder/shortest_path", "ladder/nodes_at_depth"


def smooth(nodes, reach):
    return 1 / (1 + (nodes / reach) ** 3)


def sharp(nodes, reach):
    return nodes <= reach


def rows_at_the_levels(curriculum, count):
    """Return the columns that `update` reads, so that a long run need not draw its graphs."""
    return [
        {"suite": name.split("/")[0], "task": name.split("/")[1], "difficulty": f"nodes_{nodes}"}
        for name, nodes in curriculum.levels.items()
    ] * count


def play(curriculum, rows, chance, reach_by_task, rng):
    """Let a simulated learner answer the rows, and return which answers were right."""
    rights = [rng.random() < chance(int(row["difficulty"][6:]), reach_by_task[row["task"]]) for row in rows]
    curriculum.update(rows, rights)
    return rights


def test_rows_have_the_size_of_their_task_and_are_fresh():
    curriculum = gg.Curriculum({PATH: 3, DEPTH: 1}, start_nodes=20)
    rows = curriculum.sample(8) + curriculum.sample(8)
    assert curriculum.levels == {PATH: 20, DEPTH: 20}
    assert {row["num_nodes"] for row in rows} == {20} and len({row["prompt"] for row in rows}) == 16
    assert sum(row["task"] == "shortest_path" for row in rows) == pytest.approx(12, abs=1)


def test_each_task_follows_its_own_success_on_real_rows():
    curriculum, rng = gg.Curriculum([PATH, DEPTH], start_nodes=24), random.Random(0)
    reach = {"shortest_path": 14, "nodes_at_depth": 60}
    rights = [play(curriculum, curriculum.sample(4) * 8, smooth, reach, rng) for _ in range(40)]
    assert curriculum.levels[PATH] < 18 and 40 < curriculum.levels[DEPTH] < 80
    assert 0.3 < fmean(right for step in rights[10:] for right in step) < 0.8


@pytest.mark.parametrize("chance", [smooth, sharp])
@pytest.mark.parametrize("replies", [4, 16, 256])
@pytest.mark.parametrize("lag", [0, 2])
@pytest.mark.parametrize("growth", [1, 1.004, 0.997])
def test_success_stays_between_30_and_80_percent(chance, replies, lag, growth):
    curriculum, rng = gg.Curriculum(PATH), random.Random(1)
    drawn_ahead = [rows_at_the_levels(curriculum, replies) for _ in range(lag)]
    success = []
    for step in range(300):
        drawn_ahead.append(rows_at_the_levels(curriculum, replies))
        reach = {"shortest_path": 50 * growth**step}
        success.append(fmean(play(curriculum, drawn_ahead.pop(0), chance, reach, rng)))
    assert all(0.3 <= fmean(success[start : start + 40]) <= 0.8 for start in range(60, 300, 40))


def test_the_ladder_has_no_top_and_other_tasks_stop_where_they_must():
    names = [PATH, "frontier/travelling_salesman", "frontier/isomorphism", "graphqa/degree"]
    curriculum = gg.Curriculum(names)
    for _ in range(42):
        assert curriculum.levels["frontier/isomorphism"] % 2 == 0
        rows = rows_at_the_levels(curriculum, 16)
        curriculum.update(rows, [1] * len(rows))
    assert curriculum.levels[PATH] > 2048
    assert [curriculum.levels[name] for name in names[1:]] == [18, 60, 500]


def test_a_size_over_the_listed_rungs_is_drawn():
    assert gg.Curriculum(DEPTH, start_nodes=3001).sample(1)[0]["num_nodes"] == 3001


def test_sizes_stay_within_what_the_variants_show_and_the_user_allows():
    cast = gg.Curriculum("graphqa/degree", start_nodes=99, variant={"encoding": "friendship"})
    assert cast.sample(1)[0]["num_nodes"] == 20
    capped = gg.Curriculum(PATH, start_nodes=30, most_nodes=32)
    capped.update(capped.sample(1) * 16, [1] * 16)
    assert capped.levels == {PATH: 32}


def test_a_near_miss_is_no_success():
    curriculum = gg.Curriculum(PATH, start_nodes=40)
    curriculum.update(curriculum.sample(1) * 16, [0.8] * 16)
    assert curriculum.levels[PATH] < 40


@pytest.mark.parametrize(("nodes", "reward", "expected"), [(8, 1, 100), (512, 0, 100), (512, 1, 117), (8, 0, 83)])
def test_old_rows_move_a_size_by_one_step_at_most_and_never_the_wrong_way(nodes, reward, expected):
    curriculum = gg.Curriculum(PATH, start_nodes=100)
    curriculum.update([gg.Mix(PATH, nodes=nodes)[0]] * 8, [reward] * 8)
    assert curriculum.levels == {PATH: expected}


def test_a_mix_with_the_same_seed_has_other_rows():
    prompts = {row["prompt"] for row in gg.Curriculum(PATH, start_nodes=12).sample(10)}
    assert not prompts & {row["prompt"] for row in gg.Mix(PATH, nodes=12)[0:10]}


def test_a_restored_curriculum_goes_on_identically():
    def go_on(curriculum, seed):
        rng, history = random.Random(seed), []
        for _ in range(5):
            rows = curriculum.sample(3)
            play(curriculum, rows * 4, smooth, {"shortest_path": 40, "nodes_at_depth": 40}, rng)
            history.append((rows, curriculum.levels))
        return history

    original = gg.Curriculum([PATH, DEPTH], seed=7)
    go_on(original, 0)
    restored = gg.Curriculum([DEPTH, PATH])
    restored.load_state_dict(json.loads(json.dumps(original.state_dict())))
    assert go_on(restored, 1) == go_on(original, 1)


@pytest.mark.parametrize(
    ("weights", "settings", "message"),
    [
        ("graphsavvy/social", {}, "graphsavvy/social has no sizes to rise through"),
        ({PATH: {"nodes": 20}}, {}, "a curriculum chooses the sizes"),
        ({PATH: -1}, {}, "the weight is -1"),
        (PATH, {"most_nodes": 3}, "Raise `most_nodes`"),
        (PATH, {"start_nodes": 50, "most_nodes": 40}, "most_nodes is 40"),
        (["graphqa/degree", "graphqa@1/degree"], {}, "are one task"),
    ],
)
def test_what_cannot_be_a_curriculum_is_refused(weights, settings, message):
    with pytest.raises(gg.GraphGaugeError, match=message):
        gg.Curriculum(weights, **settings)


def test_a_bad_update_or_state_changes_nothing():
    curriculum = gg.Curriculum(PATH, start_nodes=20)
    rows, other = curriculum.sample(2), gg.Mix("graphqa/degree")[0]
    state = curriculum.state_dict()
    for arguments, message in [
        ((rows, [1]), "2 rows and 1 rewards"),
        (([rows[0], other], [1, 1]), "not from this curriculum"),
        ((rows, [1, math.nan]), "a reward is nan"),
        ((rows, [1, 1.5]), "before you add any other"),
        ((rows, [1, None]), "a reward is None"),
    ]:
        with pytest.raises(gg.GraphGaugeError, match=message):
            curriculum.update(*arguments)
    for changes, message in [
        ({"format_version": 2}, "state.format_version"),
        ({"log_nodes": {DEPTH: 4.0}, "sampled": 9}, "differ in ladder/nodes_at_depth, ladder/shortest_path"),
    ]:
        with pytest.raises(gg.GraphGaugeError, match=message):
            curriculum.load_state_dict(state | changes)
    assert curriculum.state_dict() == state
