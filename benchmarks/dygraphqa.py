"""Time the build of the three test splits, from a cold cache: python benchmarks/dygraphqa.py."""

import tempfile

from building import timed_build

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        timed_build(["dygraphqa-synth", "dygraphqa-real", "graphqa", "--split", "test"], folder)
