# The model makes a graph. Each item's constraints are measured on a witness from the source, so they can be met.
kind: generation
definition: Make a network with given statistics.
source: NAME_witnesses
answer: graph
# What the instruction asks for.
things: [a graph, a network]
# In every item. The first is the exact size.
always:
  - {type: node_count, ops: ["=="]}
# Each item has some of these. `graphgauge list constraints` has the types that can check a graph.
choices:
  - {type: edge_count, ops: ["==", between], weight: 2}
  - {type: max_degree}
  - {type: triangle_count}
  - {type: connected}
  - {type: diameter}
# How many constraints an instruction states.
difficulties:
  easy: {share: 1, constraints: [2, 3]}
  hard: {share: 1, constraints: [4, 5]}
