"""The strategy `iterative`, in which the model may correct a wrong answer."""

from collections.abc import Sequence

from graphgauge.core.item import Item
from graphgauge.run.messages import messages_of

from .strategy import Exchange, Finish, ItemFacts, Move, Option, Request, Strategy


class Iterative(Strategy):
    """Grade each reply, and send back the feedback on a wrong one, up to `--rounds` times."""

    name = "iterative"
    list_order = 2
    needs = "an answer that is constructed, and never is that there is none"
    uses_options = (Option.ROUNDS,)

    def suits(self, facts: ItemFacts) -> bool:
        """Accept a constructed answer, unless "there is none" may be right: even a bare "wrong" would settle that."""
        return facts.is_constructed and not facts.may_have_no_solution

    def most_requests(self) -> int:
        """Count the first request, and one for each round of feedback."""
        return 1 + self.options.rounds

    def next_move(self, item: Item, exchanges: Sequence[Exchange]) -> Move:
        """Ask, and then give feedback until a reply is right or the rounds are used up."""
        if not exchanges:
            return Request(messages_of(item.row))
        last = exchanges[-1]
        if len(exchanges) == self.most_requests():
            return Finish(last)
        verdict = self.grade(item, last)
        if verdict.correct:
            return Finish(last)
        faults = [check.feedback for check in verdict.checks if not check.passed and not check.hidden]
        feedback = self.catalog.dialogue_message("iterative", "feedback", faults=list(dict.fromkeys(faults)))
        return Request(last.followed_by(feedback))
