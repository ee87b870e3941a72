definition: No node is in the sequence twice.
category: structural
answers: [node_sequence, path]
examples:
  - {why: A return to the start is a repeat., accept: [[0, 1, 2]], reject: [[0, 1, 2, 0]]}
