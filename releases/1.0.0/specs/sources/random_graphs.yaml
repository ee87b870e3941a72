definition: Random graphs of three families and four sizes. The mean degree grows with the size.
sizes:
  tiny: {nodes: [5, 7], degree: [2, 3.6]}
  small: {nodes: [8, 15], degree: [3.2, 6]}
  medium: {nodes: [16, 25], degree: [4.8, 8.5]}
  large: {nodes: [26, 35], degree: [6.5, 11]}
families: {erdos_renyi: 2, barabasi_albert: 1, watts_strogatz: 1}
weights: [1, 10]
