definition: Every entry of a list meets the JSON Schema of these fields.
category: attribute
answers: [design]
params:
  of: The list.
  fields: Each key, with its type.
statements:
  - >-
    Each entry of `{{ of }}` is an object with exactly these keys and types: {{ fields }}.
examples:
  - why: Text is not a number.
    params: {of: n, fields: {x: number}}
    accept:
      - {n: [{x: 1.5}]}
    reject:
      - {n: [{x: '1'}]}
      - {n: [{x: true}]}
      - {n: [{}]}
      - {n: [{x: 1, y: 1}]}
