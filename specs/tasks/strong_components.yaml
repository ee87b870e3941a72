# yaml-language-server: $schema=../../schemas/task.json
definition: The largest sets of nodes in which each reaches every other.
node_range: {most: 5000}
graph: {directed: true}
conventions: >
  Two nodes are in one strongly connected component if each can be reached from the other. Every node is in exactly one
  component, so a node that is on no cycle is a component by itself.
question: What are the strongly connected components?
answer: node_groups
solver: show_components_by_reach
measure: strong_components
shortcuts:
  - one_component
  - one_component_and_singletons
  - pieces_and_singletons
  - one_search_and_pieces
  - components_of_short_cycles
  - components_by_reach_alone
  - components_by_reach_backwards
draw:
  cases: [{shape: rings_in_one_direction, defeats: all, defeats_from: 11}]
blueprints:
  growing:
    function: one_way_loops_and_stems
    shuffled_edges: true
    shortcuts: [pieces_and_singletons, one_search_and_pieces, components_of_cycles_in_sight]
    answer_bytes_per_node: 9
examples:
  - {directed: true, edges: [[0, 1], [1, 0], [1, 2]], accept: ["[[2], [1, 0]]"], reject: ["[[0, 1]]", "[[0, 1, 2]]"]}
