definition: A label follows from a number.
category: attribute
answers: [design]
params:
  of: The list.
  field: The field of its entries.
  by: The number that decides the label.
  ranges: For each label, its lowest number and a limit that is not included.
statements:
  - >-
    Each of the `{{ of }}` needs a `{{ field }}` that fits its `{{ by }}`, from the first number up to but not including
    the second: {{ ranges }}. A value that none of these fits is not allowed.
examples:
  - why: No label fits 6.
    params: {of: n, field: k, by: x, ranges: {high: [8, 10], low: [0, 5]}}
    accept:
      - {n: [{k: high, x: 8}, {k: low, x: 4}]}
    reject:
      - {n: [{k: low, x: 6}]}
      - {n: [{k: high, x: 4}]}
