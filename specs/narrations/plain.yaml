# yaml-language-server: $schema=../../schemas/narration.json
definition: Events as orders to change the graph.
intro: "Then these changes are made, in order:"
undirected:
  add_edge: Add an edge between node {{ source }} and node {{ target }}.
  remove_edge: Remove the edge between node {{ source }} and node {{ target }}.
  add_node: Add node {{ node }}, with no edges.
  add_next_node: Add a node with no edges, which takes the next number.
  remove_node: Remove node {{ node }}, with all its edges.
directed:
  add_edge: Add an edge from node {{ source }} to node {{ target }}.
  remove_edge: Remove the edge from node {{ source }} to node {{ target }}.
  add_node: Add node {{ node }}, with no edges.
  add_next_node: Add a node with no edges, which takes the next number.
  remove_node: Remove node {{ node }}, with all its edges.
explains_removal: if_any
kept: When a node is removed, the others keep their names.
renumbered: >-
  When a node is removed, every node with a higher number moves down by one at once, and later changes and the
  question use the new numbers.
weighted: A new edge has the weight 1.
closing: The question is about the graph after the last change.
