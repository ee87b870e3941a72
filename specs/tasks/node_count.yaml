# yaml-language-server: $schema=../../schemas/task.json
definition: The number of nodes.
node_range: {most: 5000}
question: How many nodes does the graph have?
answer: integer
solver: count_nodes
measure: node_count
shortcuts: [nodes_before_events]
examples:
  - {why: An isolated node counts., nodes: [5], edges: [[0, 1]], accept: ["3"], reject: ["2", "6"]}
