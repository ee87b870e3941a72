# yaml-language-server: $schema=../../schemas/task.json
definition: A cycle that visits every node once, and weighs no more than a limit.
graph: {directed: false, weighted: true}
args:
  limit: {type: number, default: 100}
conventions: >
  A tour follows edges of the graph, visits every node exactly once, and returns to its start. It may start anywhere.
  Its weight includes the edge back to the start, and you may list the start again at the end or leave it off.
  Any tour that is light enough will do.
question: What is a tour with a total weight of at most {{ limit }}?
answer: path
may_be_none: true
solver: find_bounded_tour
measure: has_bounded_tour
constraints:
  - {type: is_tour}
  - {type: tour_weight_within, limit: $limit}
shortcuts: [nearest_neighbor_with_restarts, lightest_edges_first, two_opt_with_restarts]
draw:
  cases: [{shape: with_a_choice_of_tours, scale: 0.45}]
blueprints:
  growing:
    function: planted_tour
    planted: true
    shortcuts: [nearest_neighbor_with_restarts, lightest_edges_first, two_opt_with_restarts]
    answer_bytes_per_node: 8
examples:
  - why: The three tours weigh 4.5, 9 and 9.5.
    edges: [[0, 1, 1], [1, 2, 1], [2, 3, 1], [0, 3, 1.5], [0, 2, 3], [1, 3, 4]]
    args: {limit: 9}
    accept: ["[0, 1, 2, 3, 0]", "[2, 1, 0, 3]", "[0, 1, 3, 2, 0]", "[0, 1, 2, 3, 0], total weight 4.5"]
    reject: ["[0, 2, 1, 3, 0]", "[0, 2, 1, 3, 0], total weight 9", "[0, 1, 2, 0]", none]
  - why: The only tour is too heavy.
    edges: [[0, 1, 1], [1, 2, 2], [0, 2, 3]]
    args: {limit: 5.5}
    accept: [none]
    reject: ["[0, 1, 2]"]
