definition: The largest distance, in edges, from one node to another. The graph must be connected.
conventions: >
  The distance from one node to another is the fewest edges on a path from the first to the second.
  {% if directed %}A path follows the directions of the edges.{% endif %}
  The diameter is the largest distance.
question: What is the diameter of the graph?
answer: integer
solver: widen_all_searches
measure: diameter
draw:
  directed: false
  spread: 4
  cases:
    - {shape: connected, density: [0.35, 1.4]}
examples:
  - {why: Edges are counted and not nodes., edges: [[0, 1], [1, 2], [2, 3], [0, 2]], accept: ["2"], reject: ["3"]}
