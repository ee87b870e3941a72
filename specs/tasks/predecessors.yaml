# yaml-language-server: $schema=../../schemas/task.json
definition: The nodes that have an edge to a node.
node_range: {most: 5000}
graph: {directed: true}
args: {node: node}
conventions: The predecessors of a node are the nodes that point to it.
question: Which nodes are the predecessors of node {{ node }}?
answer: node_set
solver: list_predecessors
measure: predecessors
shortcuts:
  - successors_instead
  - successors_that_point_back
  - first_predecessor
  - first_two_predecessors
  - first_three_predecessors
draw:
  cases:
    - {share: 14, shape: many_predecessors}
    - {share: 1}
blueprints:
  long_prompt:
    function: busy_node
    shortcuts: [successors_instead, successors_that_point_back, first_three_predecessors]
    shuffled_edges: true
    prompt_characters_per_node: 53.4
examples:
  - why: An ancestor two edges back is not one.
    directed: true
    edges: [[0, 1], [1, 2], [3, 2], [2, 4]]
    args: {node: 2}
    accept: ["[1, 3]"]
    reject: ["[0, 1, 3]", "[4]"]
