kind: design
definition: Design a delivery network whose routes keep to capacities and time windows.
brief: Design a network in which vehicles deliver goods along one-way edges between locations.
values: {locations: 15, vehicles: 7, loading: 10, quickest: 20, slowest: 80}
lists:
  locations:
    ids: {prefix: L, count: $locations}
    fields:
      capacity: {type: number, meaning: the kg that it can store}
      time_window: {type: list of integers, meaning: "[start, end] in hours, and includes its start but not its end"}
  vehicles:
    ids: {prefix: V, first: 1, count: $vehicles}
    fields:
      capacity: {type: number, meaning: the kg that it can carry}
      speed: {type: number, meaning: in km/h}
  edges:
    joins: [locations, locations]
    fields:
      base_time: {type: number, meaning: the minutes that it takes}
      hourly_adjust: {type: map to numbers, meaning: 'the extra minutes in certain hours, such as {"8-10": 15}'}
      max_weight: {type: number, meaning: the kg that a vehicle may carry on it}
  schedule:
    only: varied
    joins: [locations, locations]
    fields:
      vehicle: text
      load: {type: number, meaning: the kg that the trip delivers}
      depart: {type: number, meaning: in minutes after midnight}
      arrive: {type: number, meaning: in minutes after midnight}
rules:
  - {type: windows_in_a_day, of: locations, field: time_window}
  - {type: adjustments_by_hour, of: edges, field: hourly_adjust}
  - {type: in_range, of: locations, field: capacity, above: 0, only: fixed}
  - {type: in_range, of: vehicles, field: capacity, above: 0, only: fixed}
  - {type: in_range, of: vehicles, field: speed, above: 0}
  - {type: in_range, of: edges, field: base_time, above: 0, only: fixed}
  - {type: in_range, of: edges, field: max_weight, above: 0}
  - {type: no_self_links, links: edges}
  - {type: incoming_fits, links: edges, field: max_weight, nodes: locations, limit: capacity, only: fixed}
  - {type: edges_carry_any_vehicle, only: fixed}
  - {type: edges_fit_windows, loading: $loading, only: fixed}
  - {type: has_values, of: locations, field: capacity, values: $storage, only: varied}
  - {type: has_values, of: locations, field: time_window, values: $windows, only: varied}
  - {type: has_values, of: vehicles, field: capacity, values: $payloads, only: varied}
  - {type: in_range, of: edges, field: base_time, at_least: $quickest, at_most: $slowest, only: varied}
  - {type: no_repeated_links, links: edges, only: varied}
  - {type: entry_count, of: edges, at_least: $routes, category: structural, only: varied}
  - {type: refers_to, of: schedule, field: vehicle, targets: vehicles, only: varied}
  - {type: in_range, of: schedule, field: load, above: 0, only: varied}
  - {type: trips_take_edges, only: varied}
  - {type: trips_within_limits, only: varied}
  - {type: trips_fit_windows, loading: $loading, only: varied}
  - {type: trips_follow_on, depot: L0, loading: $loading, only: varied}
  - {type: incoming_fits, links: schedule, field: load, nodes: locations, limit: capacity, only: varied}
  - {type: incoming_suffices, links: schedule, field: load, amounts: $demands, only: varied}
designer: delivery
sizes:
  easy: {locations: [5, 8], vehicles: [2, 3], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
  medium: {locations: [9, 14], vehicles: [3, 5], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
  hard: {locations: [15, 20], vehicles: [4, 7], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
