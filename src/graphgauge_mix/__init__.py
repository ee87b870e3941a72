"""The taskset `graphgauge-mix`. Prime Intellect's verifiers finds a taskset only as a top-level module of its name."""

from graphgauge.environments.verifiers import MixEnv, MixTaskset, OneReplyHarness

__all__ = ["MixEnv", "MixTaskset", "OneReplyHarness"]
