"""The notes on functional groups, written out atom by atom, count what the checker counts."""

import itertools

import pytest
from graphgauge.verifiers.constraints.quantities.molecules import GROUPS, functional_group
from rdkit import Chem, rdBase

PARTS = "C [C+] [CH+] [CH-] [CH2+] N [N+] [N-] [NH+] O [O+] [O-] [OH+] S".split()
FRAMES = [
    "{}{}{}",
    "{}={}{}",
    "{}#{}{}",
    "C{}(={}){}",
    "C{}(={}){}C",
    "{}={}{}C",
    "CC(={}){}={}",
    "{}=C={}{}",
    "c1cc{}c(={}){}1",
]


def joined(atom, element, order):
    bonds = [bond for bond in atom.GetBonds() if bond.GetBondTypeAsDouble() == order]
    return [other for bond in bonds if (other := bond.GetOtherAtom(atom)).GetSymbol() in element]


def uncharged(atom):
    return atom.GetFormalCharge() == 0


def plain(atom):
    return uncharged(atom) and not atom.GetIsAromatic()


def is_carbonyl_carbon(atom):
    has_one_double_bond = len(joined(atom, "CNOS", 2)) == 1
    return uncharged(atom) and has_one_double_bond and any(map(uncharged, joined(atom, "O", 2)))


def as_the_notes_say(atom):
    """Count the groups of each kind that have this atom as their carbonyl carbon, or else as their N or middle O."""
    is_c, is_n, is_o = (atom.GetSymbol() == element for element in "CNO")
    carbons = joined(atom, "C", 1)
    acyls = [carbon for carbon in carbons if plain(carbon) and is_carbonyl_carbon(carbon)]
    bridges = is_o and plain(atom) and len(carbons) == 2
    could_be_an_amine = is_n and plain(atom) and carbons and len(carbons) + atom.GetTotalNumHs() == 3
    could_be_an_amide = is_n and not atom.GetIsAromatic() and atom.GetTotalDegree() == 3
    return {
        "carbonyl": is_c and is_carbonyl_carbon(atom),
        "hydroxyl": is_o and uncharged(atom) and atom.GetTotalNumHs() == 1 and len(carbons),
        "ether": bridges and not any(joined(carbon, "O", 2) for carbon in carbons),
        "amide": could_be_an_amide and len(acyls),
        "amine": bool(could_be_an_amine) and not any(plain(c) and joined(c, "OSN", 2) for c in carbons),
        "nitrile": is_n and uncharged(atom) and any(map(uncharged, joined(atom, "C", 3))),
        "ester": bridges and len(acyls),
    }


@pytest.fixture(scope="module")
def molecules():
    written = [frame.format(*parts) for frame in FRAMES for parts in itertools.product(PARTS, repeat=3)]
    with rdBase.BlockLogs():
        read = [molecule for molecule in map(Chem.MolFromSmiles, written) if molecule]
    return [m for m in read if not any(atom.GetNumRadicalElectrons() for atom in m.GetAtoms())]


def test_each_note_says_what_is_counted_whichever_atoms_are_charged(molecules):
    seen = set()
    for molecule in molecules:
        smiles = Chem.MolToSmiles(molecule)
        by_atom = [as_the_notes_say(atom) for atom in molecule.GetAtoms()]
        for group in GROUPS:
            count = sum(counts[group] for counts in by_atom)
            assert functional_group(smiles, group) == count, (smiles, group)
            if count:
                seen.add(group)
    assert seen == set(GROUPS)
