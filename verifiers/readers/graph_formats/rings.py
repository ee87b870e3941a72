"""Count the rings of a molecule before RDKit works on them, which can take exponential time in two ways.

- It lists the *smallest rings*, which are all that are no sum of smaller ones. A hoop of n benzene rings can be passed
  on either side of each, so it has 2^n of them.
- To find which are aromatic, it tries every choice of up to six *fused rings*.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from graphgauge.core.limits import FUSED_RINGS, SMALLEST_RINGS

if TYPE_CHECKING:
    from rdkit.Chem import Mol

# RDKit takes no larger ring for a part of an aromatic system.
_LARGEST_FUSED_RING = 24


def independent_rings(molecule: Mol) -> int:
    """Count the bonds that must be cut to leave no ring, in a molecule that is in one piece."""
    return int(molecule.GetNumBonds() - molecule.GetNumAtoms() + 1)


def refuse_costly_rings(unsanitized: Mol) -> None:
    """Raise LimitError if a molecule that is not yet sanitized has too many smallest rings or fused rings."""
    from rdkit import Chem

    # Every ring is a sum of independent ones.
    most_rings = 2 ** independent_rings(unsanitized)
    if most_rings <= min(SMALLEST_RINGS.value, FUSED_RINGS.value):
        return
    for molecule in (Chem.Mol(unsanitized), _with_dative_bonds(unsanitized)):
        # This counts the smallest rings without listing them.
        Chem.FindRingFamilies(molecule)
        SMALLEST_RINGS.check(molecule.GetRingInfo().NumRelevantCycles(), "the number of smallest rings")
        FUSED_RINGS.check(_count_fused_rings(molecule), "the number of fused rings")


def _with_dative_bonds(unsanitized: Mol) -> Mol:
    """Return a copy in which some bonds to a metal are dative, as sanitizing makes them.

    Those bonds then close no ring, which may leave more smallest rings.
    """
    from rdkit import Chem

    molecule = Chem.RemoveHs(unsanitized, updateExplicitCount=True, sanitize=False)
    Chem.SanitizeMol(molecule, Chem.SANITIZE_CLEANUP | Chem.SANITIZE_CLEANUP_ORGANOMETALLICS, catchErrors=True)
    return molecule


def _count_fused_rings(molecule: Mol) -> int:
    """Count the smallest rings that share exactly one bond with another."""
    from rdkit import Chem

    Chem.GetSymmSSSR(molecule)
    small = [ring for ring in molecule.GetRingInfo().BondRings() if len(ring) <= _LARGEST_FUSED_RING]
    # Each ring is a bit mask of its bonds.
    masks = [sum(1 << bond for bond in ring) for ring in small]
    fused = [mask for mask in masks if any((mask & other).bit_count() == 1 for other in masks)]
    return len(fused)
