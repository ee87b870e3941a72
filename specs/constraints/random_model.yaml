# yaml-language-server: $schema=../../schemas/constraint.json
definition: Whether a graph of at least 20 nodes meets the definition of a random graph model that the prompt gives.
category: semantic
answers: [graph]
params:
  model: erdos_renyi, barabasi_albert or watts_strogatz.
  op: One of ==, !=, <, <=, >, >= and between.
  value: What it is compared with. For between, both ends, which are included.
replaces: graph_model
wording:
  quantity: property
  phrases: ["it follows the {{ model }} model", "it is of the {{ model }} type"]
  subjects:
    model:
      erdos_renyi: [Erdős–Rényi, ER]
      barabasi_albert: [Barabási–Albert, BA, preferential attachment, scale-free]
      watts_strogatz: [Watts–Strogatz, WS, small-world]
  # Each note is the whole of its test, number for number.
  notes:
    erdos_renyi: >-
      For n nodes of average degree k, with any directions ignored, let p = k/(n − 1) and v = k(1 − p). The graph counts
      as Erdős–Rényi if 0 < p < 1, the population variance of its degrees is from 0.4v to 1.8v, no degree is above
      k + 3.5√v, and its average clustering coefficient is at most p + 0.15.
    barabasi_albert: >-
      The attachment parameter m is the least number such that the graph can be built one node at a time, with no node
      bringing more than m edges. A graph of n nodes counts as Barabási–Albert if it is connected, has at least m(n − m)
      edges and a node of degree at least 1.2√(mn), and the share of its nodes with degree m or less is at most
      2/(m + 2) + 0.2.
    watts_strogatz: >-
      The graph counts as Watts–Strogatz if it is connected, its average degree k is an even number of at least 4, and
      every degree is from k/2 to 2k. It must also show rewiring: at least a quarter of its nodes have a degree other
      than k, and its average clustering coefficient is from 30% to 90% of the ring lattice's, 3(k − 2)/(4(k − 1)).
  cues: ["{{ model }}"]
examples:
  - why: A ring lattice that was not rewired is no Watts–Strogatz graph.
    params: {model: watts_strogatz, op: "==", value: true}
    accept:
      - edges: [
          [0,1], [0,19], [0,18], [0,5], [0,8], [1,2], [1,3], [1,19], [1,18], [2,3], [2,4], [3,4], [3,5], [4,5],
          [4,6], [4,11], [5,7], [6,7], [6,8], [7,8], [7,9], [8,9], [8,10], [9,11], [9,15], [10,11], [10,12],
          [11,12], [12,13], [12,14], [12,15], [13,14], [13,15], [14,15], [14,16], [15,17], [16,17], [16,18],
          [17,18], [17,19]]
    reject:
      - edges: [
          [0,1], [0,19], [0,2], [0,18], [1,2], [1,3], [1,19], [2,3], [2,4], [3,4], [3,5], [4,5], [4,6], [5,6],
          [5,7], [6,7], [6,8], [7,8], [7,9], [8,9], [8,10], [9,10], [9,11], [10,11], [10,12], [11,12], [11,13],
          [12,13], [12,14], [13,14], [13,15], [14,15], [14,16], [15,16], [15,17], [16,17], [16,18], [17,18],
          [17,19], [18,19]]
