# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a delivery network whose routes keep to capacities and time windows.
brief: >-
  We are setting up a delivery service and need help designing its network. It has locations that store goods during
  their opening hours, vehicles that carry them, and one-way roads between the locations. Each road has a weight
  limit and a base travel time, and may have extra delays at certain hours. Any figure that we do not give below is
  yours to choose.
layout: Our planning tool takes a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, stops_by_opening_hour]
defeats: all
values: {locations: 15, vehicles: 7, loading: 10, quickest: 20, slowest: 80}
lists:
  locations:
    ids: {prefix: L, count: $locations}
    fields: {capacity: number, time_window: list of integers}
    says:
      ids: The locations are {{ first }} to {{ last }},
      fields: >-
        A location has the fields {{ fields }}, and no others. The capacity is what it can store, in kg, and the time
        window gives its opening hours, so [9, 17] means from 9:00 to 17:00.
  vehicles:
    ids: {prefix: V, first: 1, count: $vehicles}
    fields: {capacity: number, speed: number}
    says:
      ids: and the vehicles are {{ first }} to {{ last }}.
      fields: A vehicle has only {{ fields }}, in kg and km/h. The speed has no effect on travel times.
  edges:
    joins: [locations, locations]
    fields: {base_time: number, hourly_adjust: map to numbers, max_weight: number}
    says:
      fields: >-
        The roads go in `edges`, each with only {{ fields }}. The base time is in minutes and the weight limit in kg.
        Delays look like {"8-10": 15}, for 15 extra minutes from 8:00 until just before 10:00, or {} if there are none.
      joins: The two ends of a road are the ids of locations.
  schedule:
    only: varied
    brief: We also need a schedule for one day, in which each trip takes one vehicle along one road with a load.
    joins: [locations, locations]
    fields: {vehicle: text, load: number, depart: number, arrive: number}
    says:
      fields: >-
        A trip in the schedule has only {{ fields }}. The load is in kg, and the times are in minutes after midnight.
      joins: Give its start and its destination by their ids too.
rules:
  - type: windows_in_a_day
    of: locations
    field: time_window
    says: >-
      Each location opens on the hour and closes at a later hour of the same day, between 0:00 and 24:00. It counts as
      open at its opening time, and as shut at its closing time.
  - {type: has_values, of: locations, field: time_window, values: $windows, only: varied, continues: true,
     says: "The hours are fixed: {{ values }}.", each: "{{ key }} from {{ start }}:00 to {{ end }}:00"}
  - {type: in_range, of: locations, field: capacity, above: 0, only: fixed,
     says: "Every location can store more than {{ above }} kg."}
  - {type: has_values, of: locations, field: capacity, values: $storage, only: varied,
     says: "We have room to store {{ values }}.", each: "{{ value }} kg at {{ key }}"}
  - {type: in_range, of: vehicles, field: capacity, above: 0, only: fixed,
     says: "Every vehicle can carry more than {{ above }} kg."}
  - {type: has_values, of: vehicles, field: capacity, values: $payloads, only: varied,
     says: "As for the vehicles, {{ values }}.", each: "{{ key }} can carry {{ value }} kg"}
  - {type: in_range, of: vehicles, field: speed, above: 0, continues: true,
     says: "Give each of them a speed above {{ above }}."}
  - type: allowed_links
    links: edges
    options: $options
    only: varied
    says: "Only these roads are available, and you need not use them all: {{ options }}."
    each: from {{ key }} to {{ value }}
  - {type: no_self_links, links: edges, says: "No road leads from a location back to itself."}
  - {type: entry_count, of: edges, at_least: $routes, category: structural, only: varied, continues: true,
     says: "The network has at least {{ at_least }} roads,"}
  - {type: no_repeated_links, links: edges, only: varied, continues: true, says: "and none is listed twice."}
  - {type: in_range, of: edges, field: base_time, above: 0, only: fixed,
     says: "Every road has a base time of more than {{ above }} minutes"}
  - {type: in_range, of: edges, field: base_time, at_least: $quickest, at_most: $slowest, only: varied,
     says: "Every road has a base time of {{ at_least }} to {{ at_most }} minutes"}
  - {type: in_range, of: edges, field: max_weight, above: 0, continues: true,
     says: "and a weight limit above {{ above }} kg."}
  - {type: adjustments_by_hour, of: edges, field: hourly_adjust, continues: true,
     says: "A delay is never negative, and applies from one whole hour to a later one on the same day."}
  - {type: incoming_fits, links: edges, field: max_weight, nodes: locations, limit: capacity, only: fixed,
     says: "The weight limits of all the roads into a location add up to no more than it can store."}
  - {type: edges_carry_any_vehicle, only: fixed,
     says: "The weight limit of every road is at least the capacity of our largest vehicle."}
  - type: edges_fit_windows
    loading: $loading
    only: fixed
    says: >-
      Every road must be usable even with its longest delay. That is, a driver can begin at some whole hour while its
      start is open, spend {{ loading }} minutes loading, drive for the base time plus that delay, and arrive while its
      destination is open.
  - {type: refers_to, of: schedule, field: vehicle, targets: vehicles, only: varied,
     says: "Each trip is made by one of our vehicles,"}
  - {type: in_range, of: schedule, field: load, above: 0, only: varied, continues: true,
     says: "and delivers a load of more than {{ above }} kg."}
  - type: trips_within_limits
    only: varied
    continues: true
    says: >-
      The load may not exceed the vehicle's capacity or the road's weight limit. There are always goods to pick up
      wherever a vehicle is.
  - type: trips_take_edges
    only: varied
    says: >-
      A trip follows one road of your network. It takes exactly the road's base time, plus any delay that applies at
      the moment of departure (the longest, if several do).
  - type: trips_follow_on
    depot: L0
    loading: $loading
    only: varied
    says: >-
      All vehicles start the day at {{ depot }}, and need not return. Each further trip leaves from where the vehicle's
      last one ended, at least {{ loading }} minutes after it got there.
  - type: trips_fit_windows
    loading: $loading
    only: varied
    says: >-
      A vehicle leaves a location while it is open, and no sooner than {{ loading }} minutes after it opens, to allow
      for loading. It must also arrive while its destination is open.
  - {type: incoming_suffices, links: schedule, field: load, amounts: $demands, only: varied,
     says: "Over the day we have to deliver at least {{ amounts }}.", each: "{{ value }} kg to {{ key }}"}
  - {type: incoming_fits, links: schedule, field: load, nodes: locations, limit: capacity, only: varied,
     continues: true, says: "No location may receive more in total than it can store."}
designer: delivery_with_options
sizes:
  easy: {locations: [5, 8], vehicles: [2, 3], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
  medium: {locations: [9, 14], vehicles: [3, 5], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
  hard: {locations: [15, 20], vehicles: [4, 7], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
