# A question about a graph. The file's name is the task's.
definition: The number of triangles.
# The graphs that it makes sense on. Add `weighted: true` to show weights.
graph: {directed: false}
# Anything that the answer depends on. Say it here, so that the model need not guess.
conventions: A triangle is a set of three nodes of which every two are joined.
# One line. An argument, declared as `args: {node: node}`, goes in as {{ node }}.
question: How many triangles does the graph have?
# `graphgauge list answers` has the types, and `graphgauge list measures` what can be computed without Python.
answer: integer
measure: triangle_count
# Cheap policies from `graphgauge list shortcuts`. `lint` warns if one scores far above the best constant.
shortcuts: [a_triangle_for_each_spare_edge]
# Draw different numbers equally often, so that no constant answer scores well.
draw: {spread: 4}
# `graphgauge lint` grades these replies. Quote them.
examples:
  - {edges: [[0, 1], [1, 2], [0, 2], [2, 3]], accept: ["1"], reject: ["0", "3"]}
