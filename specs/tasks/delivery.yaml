# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a delivery network whose routes keep to capacities and time windows.
brief: >-
  We are building a route planner for a delivery company and need a scenario to test it on. Could you make one up?
  The company has locations that store goods, vehicles that carry them, and one-way roads between the locations. Each
  road has a weight limit and a base travel time, and may be slower at certain hours.
layout: Our planning tool takes a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, stops_by_opening_hour, first_open_road, soonest_open_road]
defeats: all
values: {locations: 15, vehicles: 7, loading: 10, quickest: 20, slowest: 80}
lists:
  locations:
    ids: {prefix: L, count: $locations}
    fields: {capacity: number, time_window: list of integers}
    says:
      ids: Use the ids {{ range }} for the locations,
      fields: >-
        A location has the fields {{ fields }}, and no others. The capacity is what it can store, in kg, and the time
        window gives its opening hours, so [9, 17] means from 9:00 to 17:00.
  vehicles:
    ids: {prefix: V, first: 1, count: $vehicles}
    fields: {capacity: number, speed: number}
    says:
      ids: and {{ range }} for the vehicles.
      fields: A vehicle has only {{ fields }}, in kg and km/h. The speed has no effect on travel times.
  edges:
    joins: [locations, locations]
    fields: {base_time: number, hourly_adjust: map to numbers, max_weight: number}
    says:
      fields: >-
        The roads go in `edges`, each with only {{ fields }}. The base time is in minutes and the weight limit in kg.
        Delays look like {"8-10": 15}, for 15 extra minutes from 8:00 until just before 10:00, or {} if there are none.
      joins: Refer to locations by their ids.
  schedule:
    only: varied
    brief: We also need a schedule of trips for one day. Assume that every location has goods to pick up.
    joins: [locations, locations]
    fields: {vehicle: text, load: number, depart: number, arrive: number}
    says:
      fields: >-
        A trip in the schedule has only {{ fields }}. The load is in kg, and the times are in minutes after midnight.
      joins: Use the location ids here too.
rules:
  - type: windows_in_a_day
    of: locations
    field: time_window
    only: fixed
    says: >-
      Give each location its opening hours. They should start and end on the hour, and not run past midnight. Arriving
      right at opening time is fine, but at closing time the doors are already shut.
  - {type: has_values, of: locations, field: time_window, values: $windows, only: varied,
     says: "Each location is only open for a short while: {{ values }}.",
     each: "{{ key }} from {{ start }}:00 to {{ end }}:00"}
  - {type: has_values, of: locations, field: capacity, values: $storage, only: varied,
     says: "There is room to store {{ values }}.", each: "{{ value }} kg at {{ key }}"}
  - {type: incoming_suffices, links: schedule, field: load, amounts: $demands, only: varied,
     says: "Over the day we have to deliver at least {{ amounts }}.", each: "{{ value }} kg to {{ key }}"}
  - {type: incoming_fits, links: schedule, field: load, nodes: locations, limit: capacity, only: varied,
     continues: true, says: "Don't bring a location more in total than it can store."}
  - {type: has_values, of: vehicles, field: capacity, values: $payloads, only: varied,
     says: "Fully loaded, {{ values }}.", each: "{{ key }} carries {{ value }} kg"}
  - type: allowed_links
    links: edges
    options: $options
    only: varied
    says: "These are the only roads to choose from, and you don't have to use them all: {{ options }}."
    each: "{{ key }} to {{ value }}"
    bulleted: true
  - {type: no_repeated_links, links: edges, only: varied, says: "List each road that you pick just once."}
  - {type: in_range, of: edges, field: base_time, at_least: $quickest, at_most: $slowest, only: varied,
     says: "Give each road a base time of {{ at_least }} to {{ at_most }} minutes."}
  - {type: no_self_links, links: edges, only: fixed, says: "Each road should connect two different locations."}
  - {type: adjustments_by_hour, of: edges, field: hourly_adjust, continues: true,
     says: "Feel free to slow some of them down with traffic delays, in blocks of whole hours within the day."}
  - {type: incoming_fits, links: edges, field: max_weight, nodes: locations, limit: capacity, only: fixed,
     says: "We don't want a location to overflow, so the weight limits of the roads into it must not add up to more than
       it can store."}
  - {type: edges_carry_any_vehicle, only: fixed,
     says: "Every road's weight limit has to allow for a full load on our largest vehicle."}
  - type: edges_fit_windows
    loading: $loading
    only: fixed
    says: >-
      Every road has to be usable even with its worst delay. By that we mean that a driver can turn up on the hour at
      some point while the first location is open, spend {{ loading }} minutes loading, drive for the base time plus
      that delay, and find the second one open.
  - {type: in_range, of: locations, field: capacity, above: 0, only: fixed, in_words: {positive: 0},
     says: "Otherwise the capacities, speeds, base times and weight limits are up to you (just keep them {{ above }})."}
  - {type: in_range, of: vehicles, field: capacity, above: 0, only: fixed, said_above: true}
  - {type: in_range, of: vehicles, field: speed, above: 0, only: fixed, said_above: true}
  - {type: in_range, of: edges, field: base_time, above: 0, only: fixed, said_above: true}
  - {type: in_range, of: edges, field: max_weight, above: 0, only: fixed, said_above: true}
  - type: trips_take_edges
    only: varied
    says: >-
      A trip is one drive along one of the roads you picked. It takes exactly the base time, plus whatever delay applies
      when it sets off (the longest, if they overlap).
  - type: trips_within_limits
    only: varied
    continues: true
    says: Assign it to one of our vehicles, and don't overload either the vehicle or the road.
  - {type: refers_to, of: schedule, field: vehicle, targets: vehicles, only: varied, said_above: true}
  - type: trips_follow_on
    depot: L0
    loading: $loading
    only: varied
    says: >-
      All the vehicles start the day at {{ depot }} and don't have to come back. After each trip, a vehicle needs at
      least {{ loading }} minutes before it can carry on from there.
  - type: trips_fit_windows
    loading: $loading
    only: varied
    says: >-
      Vehicles can only arrive and leave during opening hours, and right at closing time is too late. Because of
      loading, nothing can leave a location until it has been open for {{ loading }} minutes.
  - {type: in_range, of: vehicles, field: speed, above: 0, only: varied, in_words: {positive: 0},
     says: "Otherwise the speeds, weight limits and loads are up to you (just keep them {{ above }})."}
  - {type: in_range, of: edges, field: max_weight, above: 0, only: varied, said_above: true}
  - {type: in_range, of: schedule, field: load, above: 0, only: varied, said_above: true}
designer: delivery_with_options
sizes:
  easy: {locations: [11, 13], vehicles: [3, 3], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
  medium: {locations: [14, 17], vehicles: [3, 4], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
  hard: {locations: [18, 22], vehicles: [4, 6], loading: [5, 15, 5], quickest: [15, 40, 5], slowest: [60, 80, 5]}
