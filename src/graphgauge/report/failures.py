"""Gather what the page needs to show why items failed: true counts, and examples with their prompts and pictures."""

import base64
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, TypedDict, TypeVar

from duckdb import DuckDBPyConnection

from graphgauge.core.excerpts import Excerpt
from graphgauge.core.verdict import Status
from graphgauge.results.graded import Graded
from graphgauge.results.query import items_sql, results_sql
from graphgauge.results.runs import Run

from .choosing_failures import CHOSEN_SQL, TASK_SQL, Chosen, by_run, choose_failures, chosen_text
from .texts import question_in, split_reply

T = TypeVar("T", bound=Hashable)

_LONGEST_TEXT = 12_000
# Where many texts are long, each is cut shorter, until they have no more characters than this in all.
_MOST_CHARACTERS = 2_500_000
_SHORTEST_EXCERPT = 1_000
_LONGEST_QUESTION = 1_500
_LONGEST_REASON = 300
_MOST_REASONS = 8

_COUNTS_SQL = f"""
    SELECT entrant, suite_label, {TASK_SQL} AS task, status, count(*)
    FROM graded WHERE final AND NOT correct GROUP BY ALL ORDER BY ALL
"""


class FailureCount(TypedDict):
    """How many of an entrant's replies to one task have one status."""

    entrant: int
    suite: str
    task: str
    status: Status
    count: int


class ShownItem(TypedDict):
    """An item that some example fails."""

    id: str
    nodes: int
    question: str
    prompt: str
    #: One right answer, as JSON.
    expected: str
    #: Indexes into the page's pictures.
    pictures: list[int]


class Example(TypedDict):
    """A reply that is not correct."""

    entrant: int
    suite: str
    task: str
    status: Status
    #: An index into the page's items.
    item: int
    reasoning: str
    reply: str
    #: The answer that was read from the reply, as JSON.
    read: str
    reasons: list[str]


class Failures(TypedDict):
    """The failures, as `failures.js` gets them. Each item and each picture is stored once."""

    counts: list[FailureCount]
    examples: list[Example]
    items: list[ShownItem]
    #: PNG files, in base64.
    pictures: list[str]


class _Item(NamedTuple):
    id: str
    nodes: int
    question: str
    prompt: Excerpt
    expected: Excerpt
    pictures: tuple[bytes, ...]


class _Reply(NamedTuple):
    reasoning: Excerpt
    reply: Excerpt
    read: Excerpt
    reasons: list[str]


class _StoredCheck(TypedDict):
    """The fields that are shown of an entry in the results' column `checks`."""

    type: str
    passed: bool
    reason: str


def gather_failures(graded: Graded) -> Failures:
    """Count all the failures, and read the examples. Texts are cut as far as it takes to keep the page small."""
    chosen = choose_failures(graded)
    # No more than this is ever held of a text, so that thousands of long replies fit in memory.
    kept = min(_LONGEST_TEXT, max(_SHORTEST_EXCERPT, 2 * _MOST_CHARACTERS // max(1, len(chosen))))
    replies: dict[Chosen, _Reply] = {}
    item_of: dict[Chosen, _Item] = {}
    for run_number, failures in by_run(chosen).items():
        run = graded.runs[run_number]
        replies.update(_read_replies(graded.db, run, failures, kept))
        items = {item.id: item for item in _read_items(graded.db, run, failures, kept)}
        item_of.update((failure, items[failure.id]) for failure in failures)

    item_numbers = _numbered([item_of[failure] for failure in chosen])
    picture_numbers = _numbered([png for item in item_numbers for png in item.pictures])
    texts = [text for item in item_numbers for text in (item.prompt, item.expected)]
    texts += [text for reply in replies.values() for text in (reply.reasoning, reply.reply, reply.read)]
    longest = _length_that_fits(texts, kept)
    return {
        "counts": _count_failures(graded.db),
        "examples": [_example(one, replies[one], item_numbers[item_of[one]], longest) for one in chosen],
        "items": [_shown_item(item, picture_numbers, longest) for item in item_numbers],
        "pictures": [base64.b64encode(png).decode() for png in picture_numbers],
    }


def _count_failures(db: DuckDBPyConnection) -> list[FailureCount]:
    """Count the replies that are not correct, the missing ones included."""
    return [
        FailureCount(entrant=entrant, suite=suite, task=task, status=status, count=count)
        for entrant, suite, task, status, count in db.execute(_COUNTS_SQL).fetchall()
    ]


def _numbered(values: Sequence[T]) -> dict[T, int]:
    """Number the different values, in the order in which they first appear."""
    return {value: number for number, value in enumerate(dict.fromkeys(values))}


def _length_that_fits(texts: Sequence[Excerpt], longest: int) -> int:
    """Lower the length to which texts are cut, until all of them together are short enough."""
    while longest > _SHORTEST_EXCERPT and sum(min(text.length, longest) for text in texts) > _MOST_CHARACTERS:
        longest = max(_SHORTEST_EXCERPT, longest * 3 // 4)
    return longest


def _read_items(db: DuckDBPyConnection, run: Run, failures: Sequence[Chosen], kept: int) -> Iterator[_Item]:
    """Read the items of one run's chosen failures, one at a time, since a prompt may take megabytes."""
    sql = f"""
        SELECT id, num_nodes, graph IS NOT NULL, prompt, answer, example_image.bytes, image.bytes
        FROM {items_sql(run.release)} SEMI JOIN {CHOSEN_SQL} USING (id)
    """
    rows = db.execute(sql, [chosen_text(failures)])
    for item_id, nodes, shows_a_graph, prompt, answer, *pngs in iter(rows.fetchone, None):
        question = _cut(question_in(prompt, shows_a_graph=shows_a_graph), _LONGEST_QUESTION)
        yield _Item(item_id, nodes, question, _ends(prompt, kept), _ends(answer, kept), tuple(filter(None, pngs)))


def _read_replies(
    db: DuckDBPyConnection, run: Run, failures: Sequence[Chosen], kept: int
) -> Iterator[tuple[Chosen, _Reply]]:
    """Read the replies of one run's chosen failures, one at a time."""
    wanted = {(failure.model, failure.id, failure.sample, failure.round): failure for failure in failures}
    sql = f"""
        SELECT model, id, sample, round, response, reasoning, answer, checks
        FROM {results_sql(run.results)} SEMI JOIN {CHOSEN_SQL} USING (model, id, sample, round)
    """
    rows = db.execute(sql, [chosen_text(failures)])
    for model, item_id, sample, round_number, response, reasoning, answer, checks in iter(rows.fetchone, None):
        failure = wanted[model, item_id, sample, round_number]
        parts = split_reply(response or "", reasoning or "")
        texts = (_ends(parts.reasoning, kept), _ends(parts.reply, kept), _ends(answer or "", kept))
        yield failure, _Reply(*texts, _reasons(checks, failure.status))


def _ends(text: str, kept: int) -> Excerpt:
    """Return as much of a text's ends as it takes to shorten it to `kept` characters, or to fewer."""
    return Excerpt(text[:kept], text[-kept // 2 :], len(text))


def _cut(text: str, longest: int) -> str:
    return Excerpt.of(text).shortened(longest)


def _reasons(checks: Sequence[_StoredCheck], status: Status) -> list[str]:
    """List the different reasons why a reply failed. For a wrong answer, each starts with its constraint's type."""
    type_by_reason = {check["reason"]: check["type"] for check in checks if not check["passed"]}
    reasons = list(type_by_reason)
    if status == "wrong":
        reasons = [f"{constraint_type}: {reason}" for reason, constraint_type in type_by_reason.items()]
    shown = [_cut(reason, _LONGEST_REASON) for reason in reasons[:_MOST_REASONS]]
    if len(reasons) > _MOST_REASONS:
        shown.append(f"and {len(reasons) - _MOST_REASONS:,} more")
    return shown


def _example(failure: Chosen, reply: _Reply, item_number: int, longest: int) -> Example:
    """Prepare a failure for the page, with each text cut to about `longest`."""
    return {
        "entrant": failure.entrant,
        "suite": failure.suite,
        "task": failure.task,
        "status": failure.status,
        "item": item_number,
        "reasoning": reply.reasoning.shortened(longest),
        "reply": reply.reply.shortened(longest),
        "read": reply.read.shortened(longest),
        "reasons": reply.reasons,
    }


def _shown_item(item: _Item, picture_numbers: dict[bytes, int], longest: int) -> ShownItem:
    """Prepare an item for the page, with each text cut to about `longest`."""
    return {
        "id": item.id,
        "nodes": item.nodes,
        "question": item.question,
        "prompt": item.prompt.shortened(longest),
        "expected": item.expected.shortened(longest),
        "pictures": [picture_numbers[png] for png in item.pictures],
    }
