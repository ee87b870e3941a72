# yaml-language-server: $schema=../../schemas/constraint.json
definition: A label follows from a number.
category: attribute
answers: [design]
params:
  of: The list.
  field: The field of its entries.
  by: The number that decides the label.
  at_least: The lowest number for each label.
  under: The bound that each label stays under.
statements:
  - >-
    The `{{ field }}` of each of the `{{ of }}` must fit its `{{ by }}`, and a value that none fits is not allowed. These
    need at least the value shown ({{ at_least }}), and these need less than the value shown ({{ under }}).
examples:
  - why: No label fits 6.
    params: {of: n, field: k, by: x, at_least: {high: 8}, under: {low: 5}}
    accept:
      - {n: [{k: high, x: 8}, {k: low, x: 4}]}
    reject:
      - {n: [{k: low, x: 6}]}
      - {n: [{k: high, x: 4}]}
