# yaml-language-server: $schema=../../schemas/task.json
definition: Whether two nodes were ever in a changing graph together.
about: history
args: {source: node, target: node}
conventions: A moment is the start, or the time just after any one of the changes.
question: Was there a moment when node {{ source }} and node {{ target }} were both in the graph?
answer: yes_no
solver: watch_nodes
measure: nodes_overlap
shortcuts:
  - both_there_at_the_start
  - one_there_at_the_start
  - both_there_at_the_end
  - one_there_at_the_end
  - begin_close_together
  - neither_ends_early
examples:
  - why: One left before the other came.
    edges: [[0, 1]]
    args: {source: 1, target: 2, events: [[remove_node, 1], [add_node, 2]]}
    accept: ["no"]
    reject: ["yes"]
  - {why: The start counts., edges: [[0, 1]], args: {source: 0, target: 1, events: [[remove_node, 1]]}, accept: ["yes"]}
