# A question about a graph after events have changed it. Any question will do: the source adds the events.
definition: The nodes that a node can reach, with itself.
graph: {directed: false}
# Arguments are drawn for each problem. Their names are those of the measure's.
args: {node: node}
question: Which nodes can be reached from node {{ node }}? Include that node itself.
# `graphgauge list answers` has the types, and `graphgauge list measures` what can be computed without Python.
answer: node_set
measure: reachable
# `graphgauge lint` grades these replies. Quote them.
examples:
  - edges: [[0, 1], [1, 2]]
    args: {node: 0, events: [[remove_edge, 1, 2]]}
    accept: ["[0, 1]"]
    reject: ["[0, 1, 2]"]
