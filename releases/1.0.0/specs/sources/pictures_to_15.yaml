definition: Graphs of up to 15 nodes, which leaves room in the picture for a vector in each.
drawable: true
sizes:
  easy: {nodes: [5, 8], degree: [2, 3]}
  hard: {nodes: [9, 15], degree: [2.2, 3.2]}
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
