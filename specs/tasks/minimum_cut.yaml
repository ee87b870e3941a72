# yaml-language-server: $schema=../../schemas/task.json
definition: A split of the nodes that parts two of them, with the least weight of edges across it.
node_range: {most: 1000}
graph: {directed: false, weighted: true}
args: {source: node, target: node}
conventions: >
  A cut splits the nodes into two sides. Its weight is the total weight of the edges between them. If several cuts are
  lightest, any will do.
question: >-
  In a lightest cut that separates node {{ source }} from node {{ target }}, which nodes are on the side of node
  {{ source }}? Include that node itself.
answer: node_set
may_be_empty: false
solver: show_cut_by_flow
measure: cut_weight
constraints:
  - {type: separates, source: $source, target: $target}
  - {type: least_cut_weight, optimum: $expected}
shortcuts:
  - cut_round_one_end
  - cut_at_a_distance
  - cut_by_heaviest_pull
  - cut_by_lightest_step
  - cut_by_heaviest_edges
  - cut_by_votes
  - cut_by_moving_clumps
  - cut_by_moving_nodes
draw:
  cases: [{shape: cut_across_a_flow, at_least: 2, defeats: all, defeats_from: 12}]
examples:
  - edges: [[0, 1, 5], [1, 2, 1], [2, 3, 5]]
    args: {source: 0, target: 3}
    accept: ["[0, 1]"]
    reject: ["[0]", "[2, 3]", "[1]"]
