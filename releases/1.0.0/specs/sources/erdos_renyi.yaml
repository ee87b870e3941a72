kind: sampled
definition: Erdős–Rényi graphs, from a mean degree of 1.5 up to a density of 0.7.
sampler: erdos_renyi
nodes: [10, 40]
