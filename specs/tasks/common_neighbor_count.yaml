# yaml-language-server: $schema=../../schemas/task.json
definition: The number of nodes that are neighbours of both of two nodes.
node_range: {most: 5000}
args: {source: node, target: node}
conventions: >
  {% if directed %}The neighbours of a node are the nodes that it points to.{% endif %}
  {% if self_loops %}A self-loop makes a node its own neighbour.{% endif %}
question: How many common neighbours do node {{ source }} and node {{ target }} have?
answer: integer
solver: count_common_neighbors
measure: common_neighbor_count
shortcuts: [smaller_degree, overlap_by_chance]
draw:
  cases:
    - {shape: any_overlap}
examples:
  - {edges: [[0, 2], [1, 2], [0, 3], [0, 1]], args: {source: 0, target: 1}, accept: ["1"], reject: ["2", "0"]}
