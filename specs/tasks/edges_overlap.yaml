# yaml-language-server: $schema=../../schemas/task.json
definition: Whether two edges were ever in a changing graph together.
about: history
args: {source: node, target: node, other_source: node, other_target: node}
conventions: A moment is the start, or the time just after any one of the changes.
question: >-
  Was there a moment when the edges ({{ source }}, {{ target }}) and ({{ other_source }}, {{ other_target }}) were both in
  the graph?
answer: yes_no
solver: watch_edges
measure: edges_overlap
shortcuts:
  - both_there_at_the_start
  - one_there_at_the_start
  - both_there_at_the_end
  - one_there_at_the_end
  - edges_share_a_node
  - begin_close_together
  - neither_ends_early
  - overlap_if_no_node_goes
draw: {edges: true}
examples:
  - why: One ended before the other began.
    nodes: [2]
    edges: [[0, 1]]
    args: {source: 0, target: 1, other_source: 1, other_target: 2, events: [[remove_edge, 0, 1], [add_edge, 1, 2]]}
    accept: ["no"]
    reject: ["yes"]
