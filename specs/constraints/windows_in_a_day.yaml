# yaml-language-server: $schema=../../schemas/constraint.json
definition: A pair of hours is a span within one day.
category: attribute
answers: [design]
params:
  field: The field of its entries.
  of: The list.
statements:
  - >-
    Every `{{ field }}` in `{{ of }}` is an opening hour and a later closing hour, both from 0 to 24.
examples:
  - why: It may not pass midnight.
    params: {of: n, field: x}
    accept:
      - {n: [{x: [0, 24]}]}
    reject:
      - {n: [{x: [22, 2]}]}
      - {n: [{x: [8]}]}
