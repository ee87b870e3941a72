# yaml-language-server: $schema=../../schemas/task.json
definition: The largest distance, in edges, from one node to another. The graph must be connected.
node_range: {most: 100}
conventions: >
  The distance from one node to another is the fewest edges on a path from the first to the second.
  {% if directed %}A path follows the directions of the edges.{% endif %}
  The diameter is the largest distance from any node to any other.
question: What is the diameter of the graph?
answer: integer
solver: search_from_every_node
measure: diameter
shortcuts:
  - one_sweep
  - one_sweep_plus_one
  - sweep_from_least_degree
  - two_sweeps
  - two_sweeps_plus_one
  - best_of_two_starts
  - three_sweeps
  - three_sweeps_with_other_ties
  - three_sweeps_backwards
  - three_sweeps_plus_one
draw:
  # In a small undirected graph two searches are hardly ever more than one off, so most graphs are directed.
  # Each way of making three searches must miss in only some of the problems, or one more would be the answer.
  cases:
    - {shape: hidden_diameter, directed: false}
    - {shape: hidden_diameter, directed: true, defeats: [three_sweeps_backwards, best_of_two_starts]}
    - {shape: hidden_diameter, directed: true, defeats: [three_sweeps, three_sweeps_with_other_ties]}
    - shape: hidden_diameter
      directed: true
      defeats: [three_sweeps, three_sweeps_with_other_ties, three_sweeps_backwards]
blueprints:
  growing:
    function: bypassed_ring
    shortcuts:
      - one_sweep
      - sweep_from_least_degree
      - two_sweeps
      - three_sweeps
      - three_sweeps_with_other_ties
      - three_sweeps_backwards
    most_nodes: 8192
    why_no_more: a diameter takes a search from every node, so the work grows faster than the square of the size
examples:
  - {why: Edges are counted and not nodes., edges: [[0, 1], [1, 2], [2, 3], [0, 2]], accept: ["2"], reject: ["3"]}
