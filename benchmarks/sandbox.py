"""How many replies in Python are graded a second: python benchmarks/sandbox.py."""

import time

import graphgauge as gg

if __name__ == "__main__":
    rows = list(gg.generate("text2graph", split="test_code", tasks=["er", "ws", "ba"], limit=100))
    start = time.perf_counter()
    correct = sum(gg.grade(row, row["reference"]).correct for row in rows)
    print(
        f"{correct} of {len(rows)} correct, at {len(rows) / (time.perf_counter() - start):.0f} a second in one thread"
    )
