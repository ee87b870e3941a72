# yaml-language-server: $schema=../../schemas/task.json
definition: The edges of a connected graph that has given degrees and no triangle.
graph: {directed: false}
args: {degrees: node_integers}
conventions: >
  Add edges so that every node has exactly its wanted degree, which is the number of its edges. The graph must then be
  connected, and have no triangle: no three nodes of which every two are joined. An edge joins two different nodes of the
  graph, and no two edges join the same nodes, so list each edge once. Any such graph will do.
question: "These are the wanted degrees, by node: {{ degrees }}. Which edges do you add?"
answer: pairs
solver: realise_degrees
constraints:
  - {type: pairs_form_a_simple_graph}
  - {type: pairs_give_degrees, degrees: $degrees}
  - {type: pairs_connect_all_nodes}
  - {type: pairs_form_no_triangle}
shortcuts: &greedy
  - havel_hakimi
  - havel_hakimi_without_triangles
  - lowest_first_without_triangles
  - pair_ends_at_random
  - two_equal_sides
  - two_equal_sides_but_for_one_node
blueprints:
  growing: {function: crowded_hubs, planted: true, shortcuts: *greedy, answer_bytes_per_node: 85}
examples:
  - why: Two triangles have these degrees too, and so have three double edges.
    nodes: [0, 1, 2, 3, 4, 5]
    args: {degrees: [2, 2, 2, 2, 2, 2]}
    accept: ["[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0)]", "[(0, 2), (4, 2), (4, 1), (1, 3), (5, 3), (0, 5)]"]
    reject: ["[(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3)]", "[(0, 1), (1, 0), (2, 3), (3, 2), (4, 5), (5, 4)]", none]
  - why: A triangle with a tail is connected and has these degrees.
    nodes: [a, b, c, d, e]
    args: {degrees: {a: 3, b: 2, c: 2, d: 2, e: 1}}
    accept: ["[(a, b), (b, c), (c, d), (d, a), (a, e)]"]
    reject: ["[(a, b), (b, c), (c, a), (a, d), (d, e)]", "[(a, b), (b, c), (c, d), (d, a), (b, e)]"]
  - why: A square beside an edge has these degrees and no triangle.
    nodes: [0, 1, 2, 3, 4, 5]
    args: {degrees: [1, 2, 2, 2, 2, 1]}
    accept: ["[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)]"]
    reject: ["[(0, 5), (1, 2), (2, 3), (3, 4), (4, 1)]"]
