"""An answer type: all that GraphGauge must know of one kind of answer, under one name.

It has two halves. Builders use the writer, and the grader uses the reader. The halves of the built-in types live
apart, in `builders/answers/` and `verifiers/answers/`, so that a reference which reads back is evidence for both.
The words in which a prompt asks for the type are in `specs/answers/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar, cast

from .answers import NO_SOLUTION, Answer, NoSolution, answer_from_json, answer_to_json
from .graph import Graph
from .ids import fingerprint
from .item import Item, Question
from .json_values import Json
from .registry import Role
from .verdict import Metrics, Reading

#: The Python type of the answers, such as `int`.
T = TypeVar("T", bound=Answer)


class JsonForm(ABC, Generic[T]):
    """How an answer is stored in a row, and shown in a verdict."""

    def to_json(self, answer: T, graph: Graph | None) -> Json:
        """Return the JSON form of an answer. By default a set becomes a list, and a mapping's keys become text."""
        return answer_to_json(answer, graph)

    def from_json(self, stored: Json, graph: Graph | None) -> T:
        """Return the answer that has this JSON form."""
        return cast(T, answer_from_json(stored))


def json_of(form: JsonForm[T], answer: T | NoSolution, graph: Graph | None) -> Json:
    """Return the JSON form of an answer of some type, or of the answer that there is no solution."""
    return answer_to_json(NO_SOLUTION) if isinstance(answer, NoSolution) else form.to_json(answer, graph)


def value_of(form: JsonForm[T], stored: Json, graph: Graph | None) -> T | NoSolution:
    """Return the answer of some type that has this JSON form, or the answer that there is no solution."""
    return NO_SOLUTION if stored == answer_to_json(NO_SOLUTION) else form.from_json(stored, graph)


class AnswerWriter(JsonForm[T]):
    """The building half of an answer type."""

    #: Whether "none" could also mean an empty answer. A row then records that its task may have no solution.
    none_may_mean_empty: ClassVar[bool] = True
    #: Whether the type's `form` says how to answer that there is no solution, so that a prompt need not.
    form_says_none: ClassVar[bool] = False

    def accepts(self, answer: Answer, graph: Graph) -> bool:
        """Tell whether what a solver returned is an answer of this type."""
        return True

    @abstractmethod
    def write(self, answer: T, graph: Graph) -> str:
        """Write an answer as a reply should give it between the answer tags."""

    def write_none(self) -> str:
        """Write the answer that there is no solution."""
        return "none"

    @abstractmethod
    def near_miss(self, answer: T, graph: Graph) -> T | None:
        """Return a wrong answer that is close to the right one, or None if no answer is wrong."""

    def miss_beyond(self, tolerance: float, answer: T, graph: Graph) -> T | None:
        """Return a near miss where an answer may be off by a share of its value. Only a number needs its own."""
        return self.near_miss(answer, graph)

    def any_answer(self, graph: Graph) -> T:
        """Return some answer of this type. It is the near miss of a problem that has no solution."""
        raise NotImplementedError("a task that says `may_be_none` needs the method `any_answer`")


class AnswerReader(JsonForm[T]):
    """The grading half of an answer type. It sees the question, and never the right answer while it reads."""

    #: Whether a bare number can be an answer. Beside a list, a number in a box is its total or its size.
    may_be_a_number: ClassVar[bool] = True
    #: Whether, in a reply without tags, a number in a box is still an answer: a list of one node.
    may_be_one_node: ClassVar[bool] = False
    #: Whether an empty answer that meets every constraint earns a reward.
    rewards_empty: ClassVar[bool] = True
    #: The metrics of a reply that gives no answer. They are rates over all items, so such a reply counts against them.
    unread_metrics: ClassVar[Metrics] = {}
    #: Whether it is half of an `AnswerType`, whose methods and constraints may rely on more than the built-in ones do.
    is_from_a_plugin: ClassVar[bool] = False

    @abstractmethod
    def parse(self, text: str, question: Question) -> T | NoSolution | None:
        """Return the answer that the text inside a marker gives, or None unless all of the text is one answer."""

    def read_prose(self, text: str, question: Question, labelled: bool) -> Reading:
        """Find the answer in a reply without a marker. By default nothing is found.

        A `labelled` text is what follows "Final answer:".
        """
        return Reading()

    def completed(self, answer: Answer, text: str, start: int, question: Question) -> Answer:
        """Return an untagged answer with any part that the text gives elsewhere, or None if a part stays unread.

        The answer's box or label stands at `start`, which is 0 if it has neither. By default an answer is whole.
        """
        return answer

    def metrics(self, answer: T | NoSolution, item: Item) -> Metrics:
        """Return figures for the verdict, such as how close a wrong answer came. They fail nothing."""
        return {}

    def fingerprint(self, answer: T) -> str:
        """Return a hash that answers share if they are the same but for their form, as two SMILES of a molecule do."""
        return fingerprint(self.to_json(answer, None))

    def is_empty(self, answer: T, question: Question) -> bool:
        """Tell whether an answer has too little in it to earn a share of a reward."""
        return False

    def closeness(self, answer: T, item: Item, to_constraints: float) -> float:
        """Return how close a wrong answer is, from 0 to 1. By default that is its closeness to the constraints."""
        return to_constraints


class AnswerType(AnswerWriter[T], AnswerReader[T]):
    """Both halves in one class, as a plug-in gives them. It needs `write`, `near_miss` and `parse`."""

    is_from_a_plugin = True


ANSWER_WRITER = Role[AnswerWriter[Any]]("answer type")
ANSWER_READER = Role[AnswerReader[Any]]("answer type")

W = TypeVar("W", bound=type[AnswerWriter[Any]])
R = TypeVar("R", bound=type[AnswerReader[Any]])
A = TypeVar("A", bound=type[AnswerType[Any]])


def answer_writer(name: str) -> Callable[[W], W]:
    """Register a class as the building half of the answer type `name`."""

    def instance(writer: W) -> AnswerWriter[Any]:
        return writer()

    return ANSWER_WRITER.decorator(name, instance)


def answer_reader(name: str) -> Callable[[R], R]:
    """Register a class as the grading half of the answer type `name`."""

    def instance(reader: R) -> AnswerReader[Any]:
        return reader()

    return ANSWER_READER.decorator(name, instance)


def answer_type(name: str) -> Callable[[A], A]:
    """Register a subclass of `AnswerType` under the name that a task gives as its `answer`."""
    as_writer: Callable[[A], A] = answer_writer(name)
    as_reader: Callable[[A], A] = answer_reader(name)
    return lambda both: as_reader(as_writer(both))
