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
      To count as Erdős–Rényi, the graph must pass this test. For n nodes of average degree k, let p = k/(n − 1) and v =
      k(1 − p). Then 0 < p < 1, the population variance of the degrees is from 0.4v to 1.8v, no degree is above k +
      3.5√v, and the average clustering coefficient is at most p + 0.15.
    barabasi_albert: >-
      To count as Barabási–Albert, a graph of n nodes must be connected, and have at least m(n − m) edges and a node of
      degree at least 1.2√(mn). The share of its nodes with degree m or less must be at most 2/(m + 2) + 0.2.
    watts_strogatz: >-
      To count as Watts–Strogatz, the graph must be connected, its average degree k must be an even number of at least
      4, and every degree must be from k/2 to 2k. It must also show rewiring: at least a quarter of its nodes have a
      degree other than k, and its average clustering coefficient is from 30% to 90% of the ring lattice's, which is 3(k
      − 2)/(4(k − 1)).
  prose:
    early: true
    adjectives: ["{{ model }}"]
  builds_on:
    all: [max_degree]
    erdos_renyi: [clustering]
    watts_strogatz: [clustering]
    barabasi_albert: [attachment_edges]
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
