definition: Graphs of up to 20 nodes that are sparse enough to draw with their weights.
drawable: true
sizes:
  easy: {nodes: [5, 10], degree: [2.4, 3.4]}
  hard: {nodes: [11, 20], degree: [2.6, 3.4]}
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
