definition: A list has each id of a range once, and no other.
category: attribute
answers: [design]
params:
  of: The list.
  first: The first id.
  last: The last id.
statements:
  - >-
    `{{ of }}` has one entry for each id from {{ first }} to {{ last }}, and no others.
examples:
  - why: One is missing, or repeated.
    params: {of: n, first: C1, last: C2}
    accept:
      - {n: [{id: C2}, {id: C1}]}
    reject:
      - {n: [{id: C1}]}
      - {n: [{id: C1}, {id: C2}, {id: C2}]}
