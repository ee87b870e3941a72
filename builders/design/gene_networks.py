"""The designer of networks that associate genes with diseases."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple, TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer
from .options import Link, by_start, draw_others, in_id_order

_SWAPS_A_LINK = 3


class GeneValues(TypedDict):
    """The numbers of genes and diseases, the fewest associations of each, and what an entry may hold."""

    genes: int
    diseases: int
    gene_least: int
    disease_least: int
    weakest_percent: int
    severities: list[str]


class _ShortlistValues(GeneValues):
    """The values of a network, and how many associations each gene and each disease has in the witness."""

    gene_links: int
    disease_links: int


class _Group(NamedTuple):
    """Genes and diseases that the witness links only to each other."""

    genes: Sequence[str]
    diseases: Sequence[str]


@designer("gene_disease")
def gene_disease(rng: Rng, values: GeneValues) -> Designed:
    """Construct a network in which each gene takes the next few diseases around a ring, to even out the degrees."""
    gene_count = values["genes"]
    disease_count = values["diseases"]
    association_count = max(gene_count * values["gene_least"], disease_count * values["disease_least"])
    gene_of_association = sorted(i % gene_count for i in range(association_count))
    ring = rng.shuffled(range(disease_count))

    genes = [{"id": f"G{gene}", "name": f"Gene {gene}", "function": "signalling"} for gene in range(gene_count)]
    diseases = [
        {"id": f"D{disease}", "name": f"Disease {disease}", "severity_level": rng.choice(values["severities"])}
        for disease in range(disease_count)
    ]
    associations = []
    for i, gene in enumerate(gene_of_association):
        disease = ring[i % disease_count]
        strength = rng.integer(values["weakest_percent"], 100) / 100
        associations.append({"from": f"G{gene}", "to": f"D{disease}", "strength": strength})

    return Designed(
        design={"genes": genes, "diseases": diseases, "associations": associations},
        further_values={
            "gene_most": math.ceil(association_count / gene_count) + rng.integer(0, 2),
            "disease_most": math.ceil(association_count / disease_count) + rng.integer(0, 2),
            "weakest": values["weakest_percent"] / 100,
        },
    )


@designer("gene_disease_with_options")
def gene_disease_with_options(rng: Rng, values: _ShortlistValues) -> Designed:
    """Construct associations that give each gene its fewest and each disease its most, and offer decoys.

    The numbers of genes and diseases are rounded so that no other degrees add up. They form two hidden groups, and
    some of the decoys lead from the first to the second. Any one of those leaves a disease of the first group short.
    """
    gene_links = values["gene_links"]
    disease_links = values["disease_links"]
    step = disease_links // math.gcd(gene_links, disease_links)
    gene_count = step * max(2, values["genes"] // step)
    disease_count = gene_count * gene_links // disease_links
    sized: _ShortlistValues = {**values, "genes": gene_count, "diseases": disease_count}
    design, further_values = gene_disease(rng, sized)

    genes = rng.shuffled(gene["id"] for gene in design["genes"])
    diseases = rng.shuffled(disease["id"] for disease in design["diseases"])
    gene_cut = gene_count // step // 2 * step
    disease_cut = gene_cut * gene_links // disease_links
    first = _Group(genes[:gene_cut], diseases[:disease_cut])
    second = _Group(genes[gene_cut:], diseases[disease_cut:])
    used = _draw_even_links(rng, first, gene_links) + _draw_even_links(rng, second, gene_links)
    decoys = _draw_decoys(rng, first, second, used)

    associations = [
        {"from": gene, "to": disease, "strength": rng.integer(values["weakest_percent"], 100) / 100}
        for gene, disease in in_id_order(used)
    ]
    tight = {
        "genes": gene_count,
        "diseases": disease_count,
        "gene_least": gene_links,
        "gene_most": gene_links + 1,
        "disease_least": disease_links - 1,
        "disease_most": disease_links,
        "options": by_start(used + decoys),
    }
    return Designed(design | {"associations": associations}, {**further_values, **tight})


def _draw_decoys(rng: Rng, first: _Group, second: _Group, used: Sequence[Link]) -> list[Link]:
    """Draw one decoy at each scarce gene and disease, and two or more at the rest, where there is room.

    The scarce genes of the first group get the scarce diseases of the second, so to serve the neediest first fails.
    """
    scarce = {name for names in (*first, *second) for name in rng.sample(names, len(names) // 2)}
    trapped_genes = [gene for gene in first.genes if gene in scarce]
    trapped_diseases = [disease for disease in second.diseases if disease in scarce]
    decoys = list(zip(trapped_genes, trapped_diseases, strict=False))
    for group in first, second:
        for name in sorted([*group.genes, *group.diseases], key=lambda name: name not in scarce):
            wanted = 1 if name in scarce else 2
            missing = max(0, wanted - sum(name in link for link in decoys))
            at_name = [link for link in product(*group) if name in link and scarce.intersection(link) <= {name}]
            decoys += draw_others(rng, at_name, [*used, *decoys], missing)
    return decoys


def _draw_even_links(rng: Rng, group: _Group, each: int) -> list[Link]:
    """Deal each gene so many diseases around a ring, and then mix the links by swaps that keep every degree."""
    genes, diseases = group
    links = [(genes[at // each], diseases[at % len(diseases)]) for at in range(each * len(genes))]
    for _ in range(_SWAPS_A_LINK * len(links)):
        one = rng.integer(0, len(links) - 1)
        other = rng.integer(0, len(links) - 1)
        swapped = (links[one][0], links[other][1]), (links[other][0], links[one][1])
        if not any(link in links for link in swapped):
            links[one], links[other] = swapped
    return links
