definition: Random graphs for the hard problems, and very large ones for those that take polynomial time.
sizes:
  easy: {nodes: [12, 16], degree: [3, 4.5]}
  medium: {nodes: [20, 26], degree: [3.5, 5.5]}
  hard: {nodes: [32, 38], degree: [4.5, 6.5]}
  nodes_100: {nodes: [100, 100], degree: [3.5, 5]}
  nodes_1000: {nodes: [1000, 1000], degree: [3.5, 5]}
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
weights: [1, 30]
