kind: design
definition: Design a robust network of one-way roads within a budget.
brief: Design a network of one-way roads between cities.
values:
  cities: 8
  populations: {C0: 1000, C1: 500, C2: 750, C3: 600, C4: 900, C5: 400, C6: 800, C7: 650}
  hubs: [C0, C7]
  hub_roads: 3
  roads_in: 2
  longest_road: 300
  budget: 10000
  route_under: 500
  hops: 3
  dearest: 1.5
  # In the fixed instance, only the designer reads this.
  shortest_road: 100
lists:
  cities:
    ids: {prefix: C, count: $cities}
    fields: {population: integer}
  roads:
    joins: [cities, cities]
    fields:
      distance: {type: number, meaning: its length in km}
      cost: {type: number, meaning: what it costs to build in thousands of dollars}
rules:
  - {type: has_values, of: cities, field: population, values: $populations}
  - {type: strongly_connected, nodes: cities, links: roads}
  - {type: in_range, of: roads, field: distance, above: 0, at_most: $longest_road, category: structural, only: fixed}
  - {type: in_range, of: roads, field: distance, at_least: $shortest_road, at_most: $longest_road,
     category: structural, only: varied}
  - {type: total_within, of: roads, field: cost, at_most: $budget}
  - {type: link_count, nodes: cities, links: roads, direction: incoming, at_least: $roads_in, category: logical}
  - {type: link_count, nodes: cities, ids: $hubs, links: roads, direction: outgoing, at_least: $hub_roads,
     category: logical}
  - {type: no_self_links, links: roads}
  - {type: no_repeated_links, links: roads}
  - {type: survives_any_removal, nodes: cities, links: roads}
  - {type: disjoint_routes, nodes: cities, links: roads, at_least: $roads_in}
  - {type: balanced_links, nodes: cities, but: $hubs, links: roads, direction: outgoing, at_most: 2}
  - {type: short_routes, nodes: cities, links: roads, field: distance, under: $route_under}
  - {type: ratio_within, of: roads, field: cost, per: distance, at_least: 1, at_most: $dearest}
  - {type: few_hops, nodes: cities, links: roads, at_most: $hops}
minimize:
  total_distance: {of: roads, field: distance}
designer: transportation
sizes:
  easy: {cities: [5, 7], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
  medium: {cities: [8, 10], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
  hard: {cities: [11, 14], roads_in: [2, 3], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
