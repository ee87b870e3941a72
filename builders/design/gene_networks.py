"""The designer of networks that associate genes with diseases."""

import math
from typing import TypedDict

from graphgauge.core.rng import Rng

from .designer import Designed, designer


class GeneValues(TypedDict):
    """The numbers of genes and diseases, the fewest associations of each, and what an entry may hold."""

    genes: int
    diseases: int
    gene_least: int
    disease_least: int
    weakest_percent: int
    severities: list[str]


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
