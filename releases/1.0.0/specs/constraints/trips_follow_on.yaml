definition: Each vehicle goes on from where it is, after loading.
category: logical
answers: [design]
params:
  depot: Where every vehicle starts.
  loading: The minutes that loading takes.
statements:
  - >-
    Each vehicle's first trip starts at {{ depot }}. Each later one starts where the one before ended, at least
    {{ loading }} minutes after its arrival.
examples:
  - why: The vehicle is at B by then.
    params: {depot: A, loading: 10}
    accept:
      - {schedule: [{from: A, to: B, vehicle: V, depart: 480, arrive: 500}]}
    reject:
      - {schedule: [{from: A, to: B, vehicle: V, depart: 480, arrive: 500}, {from: A, to: B, vehicle: V, depart: 600,
             arrive: 620}]}
