definition: Every trip loads, departs and arrives within the windows.
category: logical
answers: [design]
params:
  loading: The minutes that loading takes.
statements:
  - >-
    Each trip departs within the window of `from`, at least {{ loading }} minutes after that opens, and arrives
    within the window of `to`.
examples:
  - why: The end of a window is not in it.
    params: {loading: 10}
    accept:
      - {locations: [{id: A, time_window: [8, 9]}, {id: B, time_window: [9, 10]}], schedule: [{from: A, to: B, vehicle: V,
             depart: 490, arrive: 540}]}
    reject:
      - {locations: [{id: A, time_window: [8, 9]}, {id: B, time_window: [9, 10]}], schedule: [{from: A, to: B, vehicle: V,
             depart: 490, arrive: 600}]}
      - {locations: [{id: A, time_window: [8, 9]}, {id: B, time_window: [9, 10]}], schedule: [{from: A, to: B, vehicle: V,
             depart: 489, arrive: 540}]}
