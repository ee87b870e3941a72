# yaml-language-server: $schema=../../schemas/task.json
definition: A place at which a pattern occurs in a larger graph.
extends: isomorphism
conventions: >
  These are a pattern and a host graph, with no edge between them. A match pairs each node of the pattern with its own
  node of the host, so that every edge of the pattern goes to an edge. The host may have further edges there.
question: The pattern has the nodes {{ first }}, and the host has the others. Which pairs form a match?
solver: show_subgraph_search
measure: has_subgraph
draw:
  cases: [{shape: with_a_pattern, scale: 1.2}]
examples:
  - edges: [[0, 1], [1, 2], [3, 4], [4, 5], [3, 5], [5, 6]]
    args: {first: [0, 1, 2]}
    accept: ["[(0, 3), (1, 4), (2, 5)]", "[(0, 6), (1, 5), (2, 3)]"]
    reject: ["[(0, 3), (1, 6), (2, 5)]", "[(0, 3), (1, 4)]"]
