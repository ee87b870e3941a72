# yaml-language-server: $schema=../../schemas/task.json
definition: The edges that are on no cycle.
node_range: {most: 5000}
graph: {directed: false}
conventions: A bridge is an edge whose removal leaves no path between its ends. List each one once, either way round.
question: Which edges are bridges?
answer: edge_list
solver: show_bridges_by_cycles
measure: bridges
shortcuts:
  - edges_at_leaves
  - edges_of_hanging_trees
  - edges_in_no_triangle
  - edges_on_no_cycle_of_four
  - edges_on_no_cycle_of_six
  - edges_in_no_triangle_or_chain
  - hanging_trees_and_edges_between_forks
draw:
  cases: [{shape: rings_and_bridges, density: [0.3, 0.5], at_least: 1, defeats: all, defeats_from: 10}]
blueprints:
  growing:
    function: loops_and_stems
    shuffled_edges: true
    shortcuts: [edges_in_no_triangle, edges_in_no_triangle_or_chain, edges_on_no_cycle_in_sight]
    answer_bytes_per_node: 4
examples:
  - {edges: [[0, 1], [1, 2], [0, 2], [2, 3]], accept: ["[(3, 2)]"], reject: ["[]", "[(2, 3), (0, 1)]"]}
