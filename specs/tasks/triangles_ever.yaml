# yaml-language-server: $schema=../../schemas/task.json
definition: The number of different triples of nodes that were ever a triangle.
graph: {directed: false}
about: history
conventions: >
  A moment is the start, or the time just after any one of the changes.
  Three nodes are a triangle at a moment when each two of them are joined. The same three count once.
question: How many triangles were there ever?
answer: integer
solver: watch_triangles
measure: triangles_ever
shortcuts: [triangles_before_events, triangles_ignoring_time]
examples:
  - why: One that comes back counts once, and one whose edges were never there together does not count.
    edges: [[0, 1], [1, 2], [0, 2], [2, 3]]
    args: {events: [[remove_edge, 0, 1], [add_edge, 0, 1], [remove_edge, 1, 2], [add_edge, 1, 3]]}
    accept: ["1"]
    reject: ["0", "2"]
