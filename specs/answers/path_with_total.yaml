# yaml-language-server: $schema=../../schemas/answer.json
form: >
  a list of the path's nodes in square brackets, in order, followed by its length, such as [u, v, w], total 12
