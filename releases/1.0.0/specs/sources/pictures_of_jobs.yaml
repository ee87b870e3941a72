definition: Applicants and the jobs that they want, sparse enough to draw.
drawable: true
jobs: true
sizes:
  easy: {nodes: [6, 20], degree: [1.8, 2.8]}
  hard: {nodes: [17, 33], degree: [2, 3]}
families: {erdos_renyi: 1}
