# yaml-language-server: $schema=../../schemas/answer.json
form: the name of one node
constraints:
  - {type: one_of, nodes: $expected}
