import pytest

from asking import references


@pytest.fixture
def graded(cli, write, release, tmp_path):
    def graded(name, lines):
        return cli("validate", write("in.jsonl", lines), "--release", release, "--out", tmp_path / name, "--json").json

    return graded


def test_sql_and_the_summary_agree(cli, graded, release, rows, tmp_path):
    summary = graded("it's [a] run", references(rows[:14]))
    sql = "SELECT task, avg(correct::INT) AS accuracy FROM results JOIN items USING (id) GROUP BY task"
    found = cli("query", sql, "--release", release, "--results", tmp_path / "it's [a] run", "--json").json
    assert {r["task"]: r["accuracy"] for r in found} == {task: s["accuracy"] for task, s in summary["by_task"].items()}


def test_several_runs_are_one_view(cli, graded, release, rows, tmp_path):
    graded("a/out", references(rows[:1]))
    graded("b/out", references(rows[:2]))
    sql = "SELECT count_if(correct) AS n FROM results GROUP BY run ORDER BY run"
    found = cli("query", sql, "--release", release, "--results", tmp_path / "a/out", tmp_path / "b/out", "--json").json
    assert found == [{"n": 1}, {"n": 2}]


def test_a_reply_stays_text(cli, graded, release, rows, tmp_path):
    reply = "'); DROP VIEW items; --\x1b[31m"
    graded("out", [{"id": rows[0]["id"], "response": reply}])
    query = ["query", "SELECT max(response) AS r FROM results", "--release", release, "--results", tmp_path / "out"]
    assert cli(*query, "--json").json == [{"r": reply}]
    assert "--\\x1b[31m" in cli(*query).out


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        ("SELEC 1", "syntax error"),
        ("SELECT tsk FROM items", '"task"'),
        ("FROM results", "needs --results"),
        ("", "no query"),
    ],
)
def test_a_bad_query_gets_one_message(cli, release, sql, words):
    outcome = cli("query", sql, "--release", release)
    assert outcome.code == 2 and words in outcome.err
