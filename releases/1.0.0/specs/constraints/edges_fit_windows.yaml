definition: Every edge can be driven from within one window to within the other.
category: logical
answers: [design]
params:
  loading: The minutes that loading takes.
statements:
  - >-
    For every edge there is a whole hour in the window of `from` such that this hour, plus {{ loading }} minutes of
    loading, the `base_time` and the largest value in `hourly_adjust`, is in the window of `to`.
examples:
  - why: It arrives a minute early.
    params: {loading: 10}
    accept:
      - {locations: [{id: A, time_window: [8, 9]}, {id: B, time_window: [9, 10]}], edges: [{from: A, to: B, base_time: 45,
             hourly_adjust: {1-2: 5}}]}
    reject:
      - {locations: [{id: A, time_window: [8, 9]}, {id: B, time_window: [9, 10]}], edges: [{from: A, to: B, base_time: 49,
             hourly_adjust: {}}]}
