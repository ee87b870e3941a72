definition: Every trip follows an edge, and takes its time.
category: logical
answers: [design]
statements:
  - >-
    Each trip in `schedule` follows an edge. It arrives at its `depart`, plus that edge's `base_time`, plus the
    largest value in its `hourly_adjust` whose hours include `depart`, if there is one.
examples:
  - why: The adjustment applies at 8:00.
    accept:
      - {edges: [{from: A, to: B, base_time: 30, hourly_adjust: {8-9: 5}}], schedule: [{from: A, to: B, vehicle: V,
             depart: 480, arrive: 515}]}
    reject:
      - {edges: [{from: A, to: B, base_time: 30, hourly_adjust: {8-9: 5}}], schedule: [{from: A, to: B, vehicle: V,
             depart: 480, arrive: 510}]}
