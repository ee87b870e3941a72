kind: sampled
definition: Complete graphs.
sampler: complete
nodes: [4, 24]
most_edges: 276
