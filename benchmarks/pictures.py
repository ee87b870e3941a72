"""Time the build of the test split, and compare drawing with networkx and matplotlib: python benchmarks/pictures.py."""

import io
import json
import tempfile
import time
from pathlib import Path

import matplotlib
import networkx as nx
from graphgauge.builders.encodings.pictures.painting import paint
from graphgauge.builders.encodings.pictures.scenes import lay_out

from building import timed_build
from graphgauge.core.graph import Graph
from graphgauge.dataset.stored import Release

COMPARED = 200


def ours(graph: Graph, side: int) -> None:
    paint([lay_out(graph)])


def theirs(graph: Graph, side: int) -> None:
    """With networkx's default layout, at the size of our picture."""
    import matplotlib.pyplot as plt

    drawn, figure = graph.to_networkx(), plt.figure(figsize=(side / 100, side / 100), dpi=100)
    places = nx.spring_layout(drawn, seed=0)
    nx.draw(drawn, places, with_labels=True)
    if graph.weighted:
        nx.draw_networkx_edge_labels(drawn, places, nx.get_edge_attributes(drawn, "weight"))
    figure.savefig(io.BytesIO(), format="png")
    plt.close(figure)


if __name__ == "__main__":
    matplotlib.use("Agg")
    with tempfile.TemporaryDirectory() as folder:
        timed_build(["visiongraph", "--split", "test"], folder)
        rows = [row for row in Release(Path(folder)).rows() if row["task"] == "node_count"]
        stored = sum(path.stat().st_size for path in Path(folder).rglob("*.parquet"))
    mean = sum(len(row["image"]["bytes"]) for row in rows) / len(rows)
    print(f"{len(rows):,} pictures of {mean / 1000:.1f} kB on average, in {stored / 1e6:.0f} MB of Parquet")
    graphs = [json.loads(row["graph"]) for row in rows[: COMPARED + 1]]
    first, *rest = [(Graph.from_json(graph), graph["picture"]["side"]) for graph in graphs]
    for draw in (ours, theirs):
        draw(*first)
        start = time.process_time()
        for graph, side in rest:
            draw(graph, side)
        print(f"{draw.__name__}: {COMPARED / (time.process_time() - start):.1f} pictures a CPU-second")
