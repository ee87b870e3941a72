definition: A largest set of edges of a bipartite graph in which no two share a node.
graph: {directed: false}
args: {left: nodes}
conventions: A matching is a set of edges in which no two share a node. A maximum matching has as many edges as any.
question: The graph is bipartite, with the nodes {{ left }} on one side. Which pairs of nodes form a maximum matching?
answer: pairs
solver: augment_matching
measure: matching_size
constraints:
  - {type: pairs_are_edges}
  - {type: pairs_are_disjoint}
  - {type: has_size, size: $expected}
draw:
  cases:
    - {shape: bipartite, at_least: 2, unless: [greedy_matches]}
    - {shape: crowded_bipartite, at_least: 2}
examples:
  - edges: [[0, 2], [0, 3], [1, 2]]
    args: {left: [0, 1]}
    accept: ["[(0, 3), (1, 2)]", "[(2, 1), (3, 0)]"]
    reject: ["[(0, 2)]", "[(0, 2), (1, 3)]", "[(0, 2), (1, 2)]"]
