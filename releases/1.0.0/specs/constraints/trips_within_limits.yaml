definition: No load is too heavy for its vehicle or edge.
category: logical
answers: [design]
statements:
  - >-
    The `load` of each trip is at most its vehicle's `capacity`, and at most its edge's `max_weight`.
examples:
  - why: The edge is too weak.
    accept:
      - {vehicles: [{id: V, capacity: 5}], edges: [{from: A, to: B, max_weight: 4}], schedule: [{from: A, to: B, vehicle: V,
             load: 4}]}
    reject:
      - {vehicles: [{id: V, capacity: 5}], edges: [{from: A, to: B, max_weight: 4}], schedule: [{from: A, to: B, vehicle: V,
             load: 5}]}
