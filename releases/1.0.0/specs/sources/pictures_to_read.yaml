definition: Drawable graphs of up to 25 nodes, or 20 if they are directed.
drawable: true
sizes:
  undirected: {nodes: [5, 25], degree: [2, 3.2], directed: false}
  directed: {nodes: [5, 20], degree: [2, 3.2], directed: true}
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
