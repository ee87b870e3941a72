# yaml-language-server: $schema=../../schemas/task.json
definition: A cycle of least total weight that visits every node once.
node_range: {most: 18, because: no solver would be sure to finish on more}
graph: {directed: false, weighted: true}
conventions: >
  A tour follows edges of the graph, visits every node exactly once, and returns to its start. It may start anywhere.
  Its weight includes the edge back to the start, and you may list the start again at the end or leave it off.
  If several tours are lightest, any of them will do.
question: What is a tour of the least total weight?
answer: path
may_be_none: true
solver: show_tour_search
measure: tour_weight
constraints:
  - {type: is_tour}
  - {type: least_tour_weight, optimum: $expected}
shortcuts:
  - tour_by_nearest_neighbor
  - tour_by_lightest_edges
  - tour_by_insertion
  - tour_by_two_opt
  - tour_by_first_found
draw:
  cases:
    - shape: with_a_choice_of_tours
      scale: 0.45
      density: [0.7, 0.9]
      # Graphs that are too small to defeat all the shortcuts still defeat the nearest neighbour.
      unless: [greedy_finds_tour]
      defeats: all
      defeats_from: 9
examples:
  - edges: [[0, 1, 1], [1, 2, 1], [2, 3, 1], [0, 3, 1.5], [0, 2, 5], [1, 3, 5]]
    accept: ["[0, 1, 2, 3, 0]", "[2, 1, 0, 3]", "[0, 1, 2, 3, 0], total weight 4.5"]
    reject: ["[0, 1, 2, 3, 0], total weight 4", "[0, 2, 1, 3, 0]", "[0, 1, 2, 0]", none]
  - {why: No tour passes a leaf., edges: [[0, 1, 1], [1, 2, 1]], accept: [none], reject: ["[0, 1, 2]"]}
