kind: sampled
definition: Barabási–Albert graphs, with 1 to 5 edges for each new node.
sampler: barabasi_albert
nodes: [20, 45]
