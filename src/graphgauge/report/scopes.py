"""The parts of the results that the page's filters choose among: all of them, a skill, a suite, or a suite's task."""

from typing import NamedTuple


class Scope(NamedTuple):
    """A part of the results. A task has its suite too, and the scope with no names is everything."""

    skill: str = ""
    suite: str = ""
    task: str = ""

    @property
    def name(self) -> str:
        """The name by which `filters.js` asks for it."""
        if self.skill:
            return f"skill:{self.skill}"
        if self.task:
            return f"{self.suite}/{self.task}"
        return self.suite or "*"

    @property
    def title(self) -> str:
        """The name that a reader sees."""
        if self.skill:
            return f"the skill {self.skill}"
        return self.name if self.suite else "all items"

    @property
    def is_suite(self) -> bool:
        """Whether it is the whole of one suite."""
        return bool(self.suite) and not self.task

    @property
    def filters(self) -> dict[str, str]:
        """The filters of the address that choose it among the failures."""
        return {"task": self.name} if self.task else {"suite": self.suite}

    def with_wider(self) -> list["Scope"]:
        """List this suite or task, and the scopes that it is a part of."""
        return list(dict.fromkeys([self, Scope(suite=self.suite), EVERYTHING]))


EVERYTHING = Scope()
