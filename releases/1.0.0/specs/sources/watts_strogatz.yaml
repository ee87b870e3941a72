kind: sampled
definition: Watts–Strogatz graphs of mean degree 4, 6 or 8.
sampler: watts_strogatz
nodes: [20, 50]
