# yaml-language-server: $schema=../../schemas/task.json
definition: The neighbours that two nodes share, over the neighbours that either has.
node_range: {most: 5000}
args: {source: node, target: node}
conventions: >
  {% if directed %}The neighbours of a node are the nodes that it points to.{% endif %}
  {% if self_loops %}A self-loop makes a node its own neighbour.{% endif %}
  The Jaccard coefficient of two nodes is the number of nodes that are neighbours of both, divided by the number that
  are neighbours of at least one, or 0 if neither has a neighbour. If one of the two is a neighbour of the other, it
  counts like any other neighbour.
question: What is the Jaccard coefficient of node {{ source }} and node {{ target }}?
answer: number
solver: jaccard_ratio
measure: jaccard
shortcuts: [ratio_of_degrees, jaccard_by_chance]
draw:
  cases:
    - {shape: any_overlap}
examples:
  - {edges: [[0, 2], [1, 2], [0, 3]], args: {source: 0, target: 1}, accept: ["1/2", "0.5"], reject: ["1/3", "1"]}
  - why: Each of two adjacent nodes is in the union.
    edges: [[0, 1], [0, 2], [1, 2]]
    args: {source: 0, target: 1}
    accept: ["0.333"]
    reject: ["1"]
