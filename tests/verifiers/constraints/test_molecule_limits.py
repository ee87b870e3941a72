"""Molecules on which RDKit would raise or run for hours get a verdict that says why."""

import networkx as nx
import pytest
from rdkit import Chem
from rdkit.Chem import QED

import graphgauge as gg
from asking import requiring, tagged

MEASURES = ("heavy_atom_count", "ring_count", "aromatic_ring_count", "qed", "synthetic_accessibility")
# No quantity is -1, so a check fails only where there is nothing to measure.
ROW = requiring("molecule", **dict.fromkeys(MEASURES, -1))
ROW["constraints"] = ROW["constraints"].replace('"=="', '"!="')


def failures(answer):
    verdict = gg.grade(ROW, tagged(answer))
    assert verdict.status in ("correct", "wrong")
    return {check.type: check.reason for check in verdict.checks if not check.passed}


def assert_refused(answer, words):
    reasons = failures(answer)
    assert set(reasons) == set(MEASURES)
    assert all(words in reason for reason in reasons.values())


def hoop(units, spacer=""):
    """Cycloparaphenylene, with this between each unit and the next."""
    return spacer.join(["c1cc9ccc1", *["c1ccc(cc1)"] * (units - 2), "c1ccc9cc1"])


def smiles_on(skeleton, atom_of_degree):
    skeleton = nx.convert_node_labels_to_integers(skeleton)
    molecule = Chem.RWMol()
    for _, degree in skeleton.degree:
        molecule.AddAtom(Chem.AtomFromSmiles(atom_of_degree[degree]))
    for u, v in skeleton.edges:
        molecule.AddBond(u, v, Chem.BondType.SINGLE)
    return Chem.MolToSmiles(molecule, canonical=False)


def as_graph(skeleton):
    return {"atoms": ["C"] * len(skeleton), "bonds": list(nx.convert_node_labels_to_integers(skeleton).edges)}


@pytest.mark.parametrize(
    ("smiles", "words"),
    [
        ("[CH128]", "over 9 hydrogens"),
        ("C[FeH127]", "over 9 hydrogens"),
        ("C[C@H200](F)Cl", "over 9 hydrogens"),
        # RDKit alone reads these two as ethane.
        ("C[CH259]", "over 9 hydrogens"),
        ("C[CH3+256]", "charge beyond"),
        ("[C-128]", "charge beyond"),
        ("C[#119]", "of no element"),
        ("C[#262]", "of no element"),
        ("C*C", "of no element"),
    ],
)
def test_an_impossible_atom_makes_the_molecule_invalid(smiles, words):
    assert_refused(smiles, words)


@pytest.mark.parametrize("smiles", ["[UH6]", "[238U+6]", "C[#8]C", "F[Co@OH25](Cl)(Br)(I)(O)N", "[CH3:128]C"])
def test_other_numbers_in_brackets_are_measured(smiles):
    assert not failures(smiles)


def test_atom_maps_do_not_make_a_molecule_new():
    plain, mapped = (gg.grade(ROW, tagged(smiles)).metrics for smiles in ("CCO", "[CH3:1]C[OH:7]"))
    assert plain["valid"]
    assert mapped == plain


@pytest.mark.parametrize("units", [10, 16, 29])
def test_a_hoop_has_too_many_smallest_rings(units):
    assert_refused(hoop(units), "GRAPHGAUGE_MAX_SMALLEST_RINGS")


def test_a_spiro_hoop_is_refused_as_a_graph_too():
    spiro = nx.Graph((end % 20, (at, way)) for at in range(20) for way in "ab" for end in (at, at + 1))
    assert_refused(as_graph(spiro), "GRAPHGAUGE_MAX_SMALLEST_RINGS")


def test_rings_are_counted_without_the_bonds_that_become_dative():
    def wheel(spoke):
        rim = "".join("c1ccc(cc1)" * 6 + f"{spoke}{label}(C)" for label in "5678")
        return f"C9{rim}C9.[Fe]5678"

    assert not failures(wheel("C"))
    assert_refused(wheel("N"), "GRAPHGAUGE_MAX_SMALLEST_RINGS")


def test_a_hoop_of_long_rings_loses_only_its_synthetic_accessibility():
    assert not failures(hoop(8))
    reasons = failures(hoop(8, "C" * 50))
    assert list(reasons) == ["synthetic_accessibility"]
    assert "GRAPHGAUGE_MAX_SEARCH_STEPS" in reasons["synthetic_accessibility"]


def test_a_cage_has_too_many_fused_rings():
    cations = {2: "[CH+]", 3: "[C+]"}
    tuttes_cage = nx.LCF_graph(30, [-13, -9, 7, -7, 9, 13], 5)
    assert_refused(smiles_on(tuttes_cage, cations), "GRAPHGAUGE_MAX_FUSED_RINGS")
    assert not failures(smiles_on(nx.dodecahedral_graph(), cations))


def test_the_limit_on_fused_rings_can_be_raised(monkeypatch):
    assert not failures(as_graph(nx.ladder_graph(25)))
    assert_refused(as_graph(nx.ladder_graph(26)), "GRAPHGAUGE_MAX_FUSED_RINGS")
    monkeypatch.setenv("GRAPHGAUGE_MAX_FUSED_RINGS", "25")
    assert not failures(as_graph(nx.ladder_graph(26)))


def test_only_hydrogens_inside_the_skeleton_count_as_atoms():
    assert_refused("C1" + "[H]" * 600 + "1", "GRAPHGAUGE_MAX_COSTLY_NODES")
    assert not failures("C" + "C([H])([H])" * 400)


def test_a_graph_of_atoms_is_checked_before_it_is_written_as_smiles():
    assert_refused(as_graph(nx.star_graph(128)), "the atom 0 has over 8 bonds")
    hidden_rings = nx.disjoint_union(nx.grid_2d_graph(15, 15), nx.empty_graph(200))
    assert_refused(as_graph(hidden_rings), "GRAPHGAUGE_MAX_RINGS")


def test_a_molecule_that_qed_cannot_kekulize_fails_that_constraint(monkeypatch):
    monkeypatch.setattr(QED, "qed", lambda _: Chem.SanitizeMol(Chem.MolFromSmiles("c1cccc1", sanitize=False)))
    assert failures("CCO") == {"qed": "RDKit cannot make sense of its bonds, so it has no QED"}


def test_any_other_error_of_rdkit_stops_the_job(monkeypatch):
    monkeypatch.setattr(QED, "qed", lambda molecule: molecule.GetAtomWithIdx(99))
    with pytest.raises(gg.GraphGaugeError, match="RuntimeError"):
        failures("CCO")
