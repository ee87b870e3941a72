definition: Every edge carries the largest vehicle.
category: logical
answers: [design]
statements:
  - >-
    The `max_weight` of every edge is at least the `capacity` of the largest vehicle.
examples:
  - why: The vehicle is too large.
    accept:
      - {vehicles: [{capacity: 5}], edges: [{from: A, to: B, max_weight: 5}]}
    reject:
      - {vehicles: [{capacity: 6}], edges: [{from: A, to: B, max_weight: 5}]}
