# yaml-language-server: $schema=../../schemas/task.json
definition: A one-to-one map between two graphs that keeps their edges.
node_range: {most: 60, even: true, because: no solver would be sure to finish on more}
graph: {directed: false}
args: {first: nodes}
conventions: >
  These are two graphs, with no edge between them. An isomorphism gives each node of the first a different node of the
  second as its partner, and uses them all, so that two nodes are joined exactly when their partners are. Write each pair
  as a node of the first graph and then its partner. If there are several isomorphisms, any will do.
  {% if spare_node %}One node has no edges. Leave it out: it belongs to neither graph.{% endif %}
question: The first graph has the nodes {{ first }}, and the second has the others. Which pairs form an isomorphism?
answer: pairs
may_be_none: true
solver: show_isomorphism_search
measure: are_isomorphic
constraints:
  - {type: maps_one_to_one, first: $first}
  - {type: keeps_edges, first: $first}
shortcuts:
  - pair_as_listed
  - pair_by_degree
  - pair_by_neighbors_degrees
  - pair_by_triangles
  - pair_outwards
  - pair_outwards_by_surroundings
  - pair_outwards_from_every_start
draw:
  cases: [{shape: two_regular_copies, scale: 1.2, density: [0.8, 0.9], defeats: all}]
blueprints:
  growing:
    function: planted_isomorphism
    planted: true
    shortcuts:
      - pair_as_listed
      - pair_by_neighbors_degrees
      - pair_by_triangles
      - pair_outwards_with_restarts
      - refine_and_guess
    answer_bytes_per_node: 9
examples:
  - edges: [[0, 1], [1, 2], [3, 5], [4, 5]]
    args: {first: [0, 1, 2]}
    accept: ["[(0, 3), (1, 5), (2, 4)]", "[(4, 0), (5, 1), (3, 2)]"]
    reject: ["[(0, 3), (1, 4), (2, 5)]", "[(0, 3), (1, 5), (2, 3)]", "[(0, 0), (1, 1), (2, 2)]", none]
  - why: A path is no triangle.
    edges: [[0, 1], [1, 2], [3, 4], [4, 5], [3, 5]]
    args: {first: [0, 1, 2]}
    accept: [none]
    reject: ["[(0, 3), (1, 4), (2, 5)]"]
