"""Odd atoms, ring systems, and molecules that are long or symmetric: as SMILES, and as graphs of atoms."""

import itertools
from collections.abc import Iterable, Iterator
from random import Random

import networkx as nx

from .cases import Case, constraint_types, generation_rows, tagged

ELEMENTS = [*"CCCNNOSPBFH*cnosp", "Cl", "Si", "se", "te", "Fe", "Pt", "U", "He", "Og", "#6", "#0", "#119", "#255"]
COUNTS = [0, 1, 2, 3, 4, 5, 8, 9, 15, 16, 99, 120, 127, 128, 255, 256, 259, 65536, 2**31]
CHIRALITIES = ["@", "@@", "@TH1", "@AL2", "@SP3", "@TB20", "@OH30"]
BONDS = ["", "", "", "", "", "=", "#", ":", "/", "\\", "-", ".", "$", "~", "->", "<-"]
SURROUNDINGS = ["{}", "C{}", "C{}C", "C={}", "c1ccc{}c1", "C1C{}1", "F{}(Cl)(Br)I", "N#{}(#N)#N", "CN(C)(C){}"]
#: Rings that can be passed in two equally short ways. A hoop of n has 2^n equally small rings around it.
HOOP_UNITS = {
    "benzene": ("c1cc9ccc1", "c1ccc(cc1)", "c1ccc9cc1"),
    "cyclohexane": ("C1CC9CCC1", "C1CCC(CC1)", "C1CCC9CC1"),
    "cyclobutane": ("C1C9CC1", "C1CC(C1)", "C1CC9C1"),
    "bicyclooctane": ("C12CCC9(CC1)CC2", "C12CCC(CC1)(CC2)", "C12CCC9(CC1)CC2"),
}


def on_a_full_row(replies: Iterable[tuple[str, object]], rng: Random) -> Iterator[Case]:
    """Put each answer to a row that has the costly hidden constraints."""
    costly = {"qed", "synthetic_accessibility"}
    rows = [row for row in generation_rows("zinc") if costly <= constraint_types(row)]
    for name, answer in replies:
        yield Case(name, rng.choice(rows), tagged(answer))


def odd_atom(rng: Random) -> str:
    parts = [rng.choice(ELEMENTS)]
    if rng.random() < 0.15:
        parts.insert(0, str(rng.choice(COUNTS)))
    if rng.random() < 0.15:
        parts.append(rng.choice(CHIRALITIES))
    for mark, share in (("H", 0.4), (rng.choice("+-"), 0.4), (":", 0.1)):
        if rng.random() < share:
            parts.append(f"{mark}{rng.choice(COUNTS[: rng.choice([4, 9, None])])}")
    return f"[{''.join(parts)}]"


def odd_atoms(rng: Random) -> Iterator[Case]:
    atoms = [f"[{element}{mark}{count}]" for element in ("C", "Fe") for mark in "H+-:" for count in COUNTS]
    atoms += [odd_atom(rng) for _ in range(500)]
    texts = [rng.choice(SURROUNDINGS).format(atom) for atom in atoms]
    for _ in range(400):
        chain = [rng.choice([odd_atom(rng), *"CCNOcn"]) for _ in range(rng.randint(3, 8))]
        chain[0] += "1"
        chain[-1] += "1"
        texts.append(chain[0] + "".join(rng.choice(BONDS) + atom for atom in chain[1:]))
    return on_a_full_row(((text, text) for text in texts), rng)


def hoop(unit: str, count: int, spacer: str = "") -> str:
    first, middle, last = HOOP_UNITS[unit]
    return spacer.join([first, *[middle] * (count - 2), last])


def hoops(rng: Random) -> Iterator[Case]:
    replies = []
    for unit, count in itertools.product(HOOP_UNITS, (3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 29)):
        filling = 500 // count - 8
        for spacer in ("", "C" * filling, "C=C" * (filling // 2), "[Fe]"):
            replies.append((f"{count} of {unit}, {len(spacer)} characters apart", hoop(unit, count, spacer)))
    # The spokes make the rings few, until RDKit takes them for dative bonds or deletes them to count aromatic rings.
    for hub, spoke in (("[Fe]", "[N](C)"), ("[Fe]", "C"), ("[Si]", "C")):
        rim = "".join("c1ccc(cc1)" * 5 + f"{spoke}{label}".replace("(C)" + label, label + "(C)") for label in "5678")
        replies.append((f"a hoop with spokes from {spoke} to {hub}", f"C9{rim}C9.{hub}5678"))
    return on_a_full_row(replies, rng)


def as_smiles(skeleton: nx.Graph, atoms: dict[object, str], doubled: Iterable[tuple[object, object]] = ()) -> str:
    """Write each atom as a piece of its own, and each bond as a ring closure."""
    labels = {frozenset(edge): f"%({number})" for number, edge in enumerate(skeleton.edges, 1)}
    for edge in doubled:
        labels[frozenset(edge)] = "=" + labels[frozenset(edge)]
    return ".".join(atoms[u] + "".join(labels[frozenset((u, v))] for v in skeleton[u]) for u in skeleton)


def buckyball() -> nx.Graph:
    """C60: an icosahedron with its corners cut off."""
    solid = nx.icosahedral_graph()
    cage = nx.Graph(((u, v), (v, u)) for u, v in solid.edges)
    for u in solid:
        cage.add_edges_from(((u, v), (u, w)) for v, w in solid.subgraph(solid[u]).edges)
    return cage


def stretched(skeleton: nx.Graph, atoms_a_bond: int) -> nx.Graph:
    longer = nx.Graph()
    for u, v in skeleton.edges:
        nx.add_path(longer, [u, *((u, v, at) for at in range(atoms_a_bond)), v])
    return longer


def spiro_hoop(count: int, ways: int) -> nx.Graph:
    return nx.Graph((end % count, (at, way)) for at in range(count) for way in range(ways) for end in (at, at + 1))


def skeletons(rng: Random) -> Iterator[tuple[str, nx.Graph]]:
    """Fused, caged, bridged and spiro systems, most of them close to the limit on rings."""
    cage = buckyball()
    yield "C60", cage
    yield "C60 less two atoms", cage.subgraph(list(cage)[2:])
    yield "dodecahedrane", nx.dodecahedral_graph()
    yield "a ladder", nx.ladder_graph(31)
    yield "a shorter ladder", nx.ladder_graph(25)
    yield "a smaller honeycomb", nx.hexagonal_lattice_graph(4, 6)
    yield "a prism", nx.circular_ladder_graph(29)
    yield "a Möbius ladder", nx.circulant_graph(58, [1, 29])
    yield "a square grid", nx.grid_2d_graph(6, 7)
    yield "a cubic grid", nx.grid_graph([3, 3, 3])
    yield "a hypercube", nx.hypercube_graph(4)
    yield "a triangular grid", nx.triangular_lattice_graph(5, 6)
    yield "a honeycomb", nx.hexagonal_lattice_graph(5, 6)
    yield "an acene", nx.hexagonal_lattice_graph(1, 30)
    yield "a torus", nx.hexagonal_lattice_graph(4, 6, periodic=True)
    yield "Tutte's cage", nx.LCF_graph(30, [-13, -9, 7, -7, 9, 13], 5)
    yield "K9", nx.complete_graph(9)
    yield "K6,7", nx.complete_bipartite_graph(6, 7)
    yield "K4,8", nx.complete_bipartite_graph(4, 8)
    for count, ways in ((6, 2), (9, 2), (29, 2), (5, 3), (14, 3), (4, 4), (9, 4)):
        yield f"a spiro hoop of {count} by {ways}", spiro_hoop(count, ways)
    for degree, count in ((3, 20), (3, 30), (3, 34), (3, 40), (3, 58), (3, 58), (4, 29), (5, 18), (6, 14)):
        yield f"{count} atoms of {degree} bonds", nx.random_regular_graph(degree, count, rng.randrange(10**9))


def ring_systems(rng: Random) -> Iterator[Case]:
    replies = []
    for name, bare in skeletons(rng):
        longest = (500 - len(bare)) // bare.size()
        for stretch in (0, 1, 2, longest):
            skeleton = nx.convert_node_labels_to_integers(stretched(bare, stretch))
            carbons = {atom: "C" if degree <= 4 else "[Fe]" for atom, degree in skeleton.degree}
            flat = skeleton.subgraph(atom for atom, degree in skeleton.degree if degree <= 3)
            doubled = nx.maximal_matching(flat)
            # Every atom then has electrons to give, so every ring might be aromatic.
            donors = carbons | dict.fromkeys(set(flat).difference(*doubled), "N")
            # With no electrons to give, no choice of rings is aromatic, so RDKit tries them all.
            cations = {atom: "[C+]" if skeleton.degree[atom] == 3 else "[CH+]" for atom in flat}
            forms = {
                "saturated": as_smiles(skeleton, carbons),
                "aromatic": as_smiles(skeleton, dict.fromkeys(skeleton, "c")),
                "conjugated": as_smiles(skeleton, donors, doubled),
                "of nitrogen": as_smiles(skeleton, carbons | dict.fromkeys(flat, "N")),
                "of cations": as_smiles(skeleton, carbons | cations),
                "of nitrogen and boron": as_smiles(skeleton, carbons | {atom: rng.choice("NB") for atom in flat}),
                "chiral": as_smiles(skeleton, carbons | {atom: "[C@H]" for atom in flat if skeleton.degree[atom] == 3}),
                "as a graph": {"atoms": ["C"] * len(skeleton), "bonds": list(skeleton.edges)},
            }
            replies += [(f"{name}, stretched by {stretch}, {form}", answer) for form, answer in forms.items()]
    return on_a_full_row(replies, rng)


def long_molecules(rng: Random) -> Iterator[Case]:
    units = ["C", "c", "N", "C=C", "/C=C", "[C@H](F)", "C(F)(F)", "C(=O)O", "C(=O)N", "C(C(=O)OC)", "[Fe]", "[H]", "*"]
    units += ["C([H])([H])", "C([2H])([3H])", "S(F)(F)(F)(F)", "c1ccc(cc1)", "[C@H]1CC[C@@H](CC1)", "C1(CC1)", "[N+]"]
    replies = []
    for unit, count in itertools.product(units, (29, 80, 124, 165, 248, 497, 6_000, 19_000)):
        replies.append((f"a chain of {count} {unit}", f"C{unit * count}C"))
        replies.append((f"a ring of {count} {unit}", f"C9{unit * count}C9"))
    for depth in (498, 6_000, 600_000):
        replies.append((f"branches {depth} deep", "C(" * depth + "C" + ")" * depth))
    for branches, height in ((2, 7), (3, 5), (7, 3)):
        tree = nx.balanced_tree(branches, height)
        for inner, leaf in itertools.product(("C", "[C@H]", "[Fe]"), ("C", "F", "[H]")):
            atoms = {atom: leaf if degree == 1 else inner for atom, degree in tree.degree}
            replies.append((f"a dendrimer of {inner} and {leaf} in {branches}s", as_smiles(tree, atoms)))
    replies.append(("five hoops", " or ".join(hoop("cyclobutane", 8, "C" * length) for length in range(5))))
    return on_a_full_row(replies, rng)


def graphs_of_atoms(rng: Random) -> Iterator[Case]:
    elements = [*"CCCCCCNOSH", "Fe", "Lr", "Og", "*", "", 6, None, True, float("nan")]
    charges = [0] * 10 + [1, -1, 4, -4, 128, 1.0, 0.5, "+", None, True]
    orders = [1, 1, 1, 2, 3, 1.5, "aromatic", 0, 4, "dative", None]
    replies = []
    for number in range(200):
        skeleton = nx.gnm_random_graph(rng.randint(1, 7), rng.randint(0, 12), rng.randrange(10**9))
        end = rng.choice([6, None])
        nodes = [
            {"id": atom, "element": rng.choice(elements[:end]), "charge": rng.choice(charges)} for atom in skeleton
        ]
        edges = [{"source": u, "target": v, "order": rng.choice(orders[:end])} for u, v in skeleton.edges]
        replies.append((f"small graph {number}", {"nodes": nodes, "edges": edges}))
    shapes = {f"a star of {leaves}": nx.star_graph(leaves) for leaves in (8, 9, 43, 64, 128, 256, 499)}
    shapes |= {"a path": nx.path_graph(500), "a ring": nx.cycle_graph(500), "a long path": nx.path_graph(10_000)}
    # The loose atoms make the count of rings look small.
    shapes["K32 and loose atoms"] = nx.disjoint_union(nx.complete_graph(32), nx.empty_graph(468))
    shapes["a spiro hoop and loose atoms"] = nx.disjoint_union(spiro_hoop(100, 2), nx.empty_graph(200))
    for (name, shape), element, order in itertools.product(shapes.items(), ("C", "H", "Fe"), (1, 1.5, 3)):
        answer = {"atoms": [element] * len(shape), "bonds": [[u, v, order] for u, v in shape.edges]}
        replies.append((f"{name} of {element}, with bonds of {order}", answer))
    return on_a_full_row(replies, rng)


FAMILIES = {family.__name__: family for family in (odd_atoms, hoops, ring_systems, long_molecules, graphs_of_atoms)}
