# Random graphs. For your own, write `kind: files` and `files: [{path: my.graphml}]` in place of the keys below.
definition: Small random graphs.
# Each size is a difficulty: a range of nodes, and one of the mean degree.
sizes:
  easy: {nodes: [5, 8], degree: [2.5, 4]}
  hard: {nodes: [10, 16], degree: [3.5, 6]}
# The share of each random model.
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
