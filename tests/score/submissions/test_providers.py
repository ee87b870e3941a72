import pytest

from graphgauge.score.submissions.read import read_replies


def chat(*texts, stop="stop", **more):
    choices = [
        {"index": at, "message": {"content": text, **more}, "finish_reason": stop} for at, text in enumerate(texts)
    ]
    return {"model": "m", "choices": choices}


def batch(body, status=200, custom_id="a"):
    return {
        "id": "batch_req_1",
        "custom_id": custom_id,
        "response": {"status_code": status, "body": body},
        "error": None,
    }


def anthropic(*blocks, stop="end_turn"):
    message = {"model": "m", "content": list(blocks), "stop_reason": stop}
    return {"custom_id": "a", "result": {"type": "succeeded", "message": message}}


THOUGHT = {"type": "reasoning", "content": [{"type": "reasoning_text", "text": "9"}]}
SAID = {"type": "message", "content": [{"type": "output_text", "text": "4"}]}
CUT = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
FAILED = [(0, None, "error")]


@pytest.mark.parametrize(
    ("line", "replies"),
    [
        (batch(chat("4")), [(0, "4", "stop")]),
        (batch(chat("4", "5")), [(0, "4", "stop"), (1, "5", "stop")]),
        (batch(chat("4"), custom_id="a_s3"), [(3, "4", "stop")]),
        (batch(chat(None, refusal="No can do")), [(0, "No can do", "stop")]),
        (batch({"choices": [{"text": "4", "finish_reason": "length"}]}), [(0, "4", "length")]),
        (batch({"output": [THOUGHT, SAID], "status": "completed", "error": None}), [(0, "4", "stop")]),
        (batch({"output": [THOUGHT], **CUT}), [(0, "", "max_output_tokens")]),
        (batch({"error": {"message": "Too long"}}, status=400), FAILED),
        ({"id": "batch_req_1", "custom_id": "a", "response": None, "error": {"code": "batch_expired"}}, FAILED),
        ({"id": "vllm-1", "custom_id": "a", "response": chat("4"), "error": None}, [(0, "4", "stop")]),
        (batch(chat(None, stop="length", reasoning_content="<answer>4</answer>")), [(0, None, "length")]),
        (
            anthropic(
                {"type": "thinking", "thinking": "9"}, {"type": "text", "text": "It is "}, {"type": "text", "text": "4"}
            ),
            [(0, "It is 4", "end_turn")],
        ),
        (anthropic(stop="max_tokens"), [(0, "", "max_tokens")]),
        *(({"custom_id": "a", "result": {"type": kind}}, FAILED) for kind in ("errored", "canceled", "expired")),
        ({"doc_id": 0, "doc": {"id": "a"}, "resps": [["4", "5"]], "filter": "none"}, [(0, "4", None), (1, "5", None)]),
        ({"id": "a", "finish_reason": "error"}, FAILED),
    ],
)
def test_a_providers_line(write, line, replies):
    found = [reply for _, reply in read_replies(write("results.jsonl", [line]))]
    assert [(reply.sample, reply.response, reply.finish_reason) for reply in found] == replies
    assert {reply.id for reply in found} == {"a"}


def test_output_and_error_files_make_one_run(cli, write, release, rows):
    output = write("output.jsonl", [batch(chat(row["reference"]), custom_id=row["id"]) for row in rows[:25]])
    errors = write("errors.jsonl", [batch({"error": {}}, 500, row["id"]) for row in rows[24:28]])
    summary = cli("validate", errors, output, "--release", release, "--json").json
    assert summary["model"] == "m"
    assert [summary["status"][name] for name in ("correct", "error", "missing")] == [25, 3, 2]


def test_lm_eval_logs_a_sample_once_for_each_filter(cli, write, release, rows):
    log = [{"doc": row, "resps": [[row["reference"]]], "filter": name} for name in ("strict", "loose") for row in rows]
    assert cli("validate", write("samples.jsonl", log), "--release", release, "--json").json["correct"] == 30


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"custom_id": "a", "method": "POST", "body": {}}, "a request, and not its result"),
        (batch({"choices": 3}), "a part"),
    ],
)
def test_a_line_that_is_no_result(cli, write, release, line, words):
    assert words in cli("validate", write("batch.jsonl", [line]), "--release", release).refusal
