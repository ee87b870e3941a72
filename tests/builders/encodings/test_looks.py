"""A graph that has a plain picture has every look, and the first proof checks the look's pixels."""

import io
import json
import string

import networkx as nx
import numpy as np
import pytest
from graphgauge.builders.encodings.pictures import looks, masks, painting, text_sizes
from graphgauge.verifiers.readback.pictures import pictured_graph
from PIL import Image

import graphgauge as gg
from graphgauge.core.errors import ProofError
from graphgauge.core.scene import Scene
from graphgauge.loading.opening import open_catalog

LOOKS = {name: spec.look for name, spec in open_catalog().encodings.items() if spec.look}


def ask(graph, encoding, **options):
    return gg.ask("list_edges", graph, variant={"encoding": encoding}, **options)


def scene_of(row):
    return Scene.from_json(json.loads(row["graph"])["picture"])


def awkward():
    """Arrows both ways, the widest names and long weights."""
    graph = nx.DiGraph([(0, 1), (1, 0), (1, 2), (3, 2)])
    nx.set_edge_attributes(graph, {edge: (8, -20000, 0.125)[edge[0] % 3] for edge in graph.edges}, "weight")
    return nx.relabel_nodes(graph, dict(enumerate(["WMWM", "gjpq_y", "@", "[il.]"])))


@pytest.mark.parametrize("encoding", LOOKS)
def test_each_look_is_proved_on_awkward_graphs(encoding):
    for graph in (awkward(), nx.empty_graph(1)):
        row = ask(graph, encoding)
        look = scene_of(row).look
        assert (look.name, look.shape, look.font) == (encoding, LOOKS[encoding].shape, LOOKS[encoding].font)
        corner = Image.open(io.BytesIO(row["image"]["bytes"])).convert("RGB").getpixel((0, 0))
        assert f"#{bytes(corner).hex()}" == LOOKS[encoding].page


@pytest.mark.parametrize("font", ["sans", "serif", "mono"])
def test_the_room_for_any_character_holds_it(font):
    for character in string.ascii_letters + string.digits + "[],.-_":
        left, _, right, _ = masks.text_mask(character * 5, 20, font).getbbox()
        assert right - left <= text_sizes.text_width(character * 5, 20, font) + 4, character


def test_nodes_stand_on_their_slots():
    grid, rows, rings = (scene_of(ask(nx.wheel_graph(7), f"picture_{name}")) for name in ("grid", "rows", "rings"))
    assert max(len({mark.at[axis] for mark in grid.marks}) for axis in (0, 1)) <= 4
    assert len({mark.at[1] for mark in rows.marks}) <= 4
    distances = [np.hypot(*(np.array(mark.at) - rings.side / 2)) / rings.side for mark in rings.marks]
    assert len({round(distance * 20) for distance in distances}) <= 2


def test_a_graph_that_fits_no_slots_is_drawn_as_the_plain_picture_is(monkeypatch):
    monkeypatch.setattr(looks, "lay_out_on_slots", lambda graph, arrangement: None)
    plain, grid = (ask(nx.cycle_graph(5), encoding) for encoding in ("picture", "picture_grid"))
    assert scene_of(grid).marks == scene_of(plain).marks and scene_of(grid).look.arrangement == "stress"
    assert grid["id"] != plain["id"]


def test_a_zoom_that_would_flatten_a_crossing_becomes_a_whole_one(monkeypatch):
    monkeypatch.setattr(looks, "has_flat_crossing", lambda lines, least_sine: True)
    plain, diamonds = (scene_of(ask(awkward(), encoding)) for encoding in ("picture", "picture_diamonds"))
    assert diamonds.side == 2 * plain.side


@pytest.mark.parametrize(
    ("painted", "stated", "words"),
    [
        ({"ink": "#aaaaaa"}, True, "lines are too faint"),
        ({"text": "#999999"}, True, "names are too faint"),
        ({"font": "serif"}, True, "does not fit"),
        ({"shape": "diamond"}, False, "does not fit"),
        ({"text": "#eeeeee"}, False, "is not painted"),
    ],
)
def test_the_first_proof_sees_a_look_that_cannot_be_read(painted, stated, words):
    scene = scene_of(ask(nx.path_graph(["WWWW", "b"]), "picture_mono"))
    changed = scene._replace(look=scene.look._replace(**painted))
    stored = json.dumps({"picture": (changed if stated else scene).to_json()})
    with pytest.raises(ProofError, match=words):
        pictured_graph(stored, painting.paint([changed])["bytes"])


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ('extends: picture\nlook: {fills: ["#202020"]}', r"mine.yaml:2.*#000000 on #202020 has a contrast of 1\.29"),
        ("extends: picture\nlook: {shape: star}", "mine.yaml:2.*hexagon"),
        ("extends: edge_list\nlook: {shape: square}", "only the layout `picture` has a look"),
    ],
)
def test_a_bad_look_is_refused(write, spec, words):
    with pytest.raises(gg.GraphGaugeError, match=words):
        ask(nx.path_graph(2), "mine", specs=write("specs/encodings/mine.yaml", spec).parent.parent)
