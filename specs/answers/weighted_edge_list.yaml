# yaml-language-server: $schema=../../schemas/answer.json
form: >
  a list in square brackets of triples (u, v, w), where w is the edge's weight, in any order, with commas between them
constraints:
  - {type: same_weighted_edges, edges: $expected}
