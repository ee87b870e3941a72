definition: A map goes from spans of hours to minutes.
category: attribute
answers: [design]
params:
  field: The field of its entries.
  of: The list.
statements:
  - >-
    In every `{{ field }}` in `{{ of }}`, each key is "start-end" with 0 ≤ start < end ≤ 24, and each value is 0 or
    more.
examples:
  - why: The hours must be numbers.
    params: {of: n, field: x}
    accept:
      - {n: [{x: {08-10: 15}}]}
    reject:
      - {n: [{x: {HH-HH: 5}}]}
      - {n: [{x: {8-10: -5}}]}
