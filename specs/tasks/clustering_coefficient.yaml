# yaml-language-server: $schema=../../schemas/task.json
definition: The share of the possible edges among a node's neighbours that are there.
node_range: {most: 5000}
args: {node: node}
conventions: >
  {% if directed %}The neighbours of a node are the nodes that it points to.{% endif %}
  {% if self_loops %}A self-loop makes a node its own neighbour.{% endif %}
  For a node with D neighbours and T edges between two different neighbours, the clustering coefficient is
  {% if directed %}T{% else %}2T{% endif %} / (D(D - 1)), or 0 if D is less than 2.
  {% if directed %}Two neighbours that point to each other count as two edges.{% endif %}
question: What is the clustering coefficient of node {{ node }}?
answer: number
solver: clustering_ratio
measure: clustering
shortcuts: [clustering_by_chance, one_edge_among_neighbors]
draw:
  cases:
    - {shape: any_clustering, unless: [few_neighbors]}
examples:
  - {edges: [[0, 1], [0, 2], [0, 3], [1, 2]], args: {node: 0}, accept: ["1/3", "0.33"], reject: ["0.3", "1/6"]}
  - why: Directed, an edge is one of two that a pair could have.
    directed: true
    edges: [[0, 1], [0, 2], [1, 2], [3, 0]]
    args: {node: 0}
    accept: ["0.5"]
    reject: ["1"]
