definition: Graphs of up to 35 nodes that are sparse enough to draw.
drawable: true
sizes:
  easy: {nodes: [5, 10], degree: [2, 3.2]}
  medium: {nodes: [11, 25], degree: [2, 3.1]}
  hard: {nodes: [26, 35], degree: [2, 3]}
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
