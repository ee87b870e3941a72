# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a robust network of one-way roads within a budget.
brief: >-
  Our region is planning new roads between its cities, and we would like you to draw up the network. All the roads are
  one-way, so a road from one city to another and a road back count as two. You choose how long each road is and what
  it costs, and the lengths need not fit any real map.
layout: Please send the plan as a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, every_option, first_options, last_options, options_in_rounds]
defeats: all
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
    says:
      ids: The cities are {{ first }} to {{ last }}.
      fields: A city has the fields {{ fields }}, and no others.
  roads:
    joins: [cities, cities]
    fields: {distance: number, cost: number}
    says:
      fields: A road has only {{ fields }}, with the distance in km and the cost in thousands of dollars.
      joins: Its two ends are the ids of cities.
rules:
  - {type: has_values, of: cities, field: population, values: $populations, continues: true,
     says: "Their populations are {{ values }}.", each: "{{ value }} in {{ key }}"}
  - type: allowed_links
    links: roads
    options: $options
    only: varied
    says: "We have permission to build only the following roads, and you need not use them all: {{ options }}."
    each: from {{ key }} to {{ value }}
  - {type: no_self_links, links: roads, says: "No road leads from a city back to itself,"}
  - {type: no_repeated_links, links: roads, continues: true,
     says: "and no two roads join the same cities in the same direction."}
  - {type: in_range, of: roads, field: distance, above: 0, at_most: $longest_road, category: structural, only: fixed,
     says: "Every road is more than {{ above }} km long, and none is longer than {{ at_most }} km."}
  - {type: in_range, of: roads, field: distance, at_least: $shortest_road, at_most: $longest_road,
     category: structural, only: varied,
     says: "No road is shorter than {{ at_least }} km or longer than {{ at_most }} km."}
  - {type: ratio_within, of: roads, field: cost, per: distance, at_least: 1, at_most: $dearest,
     says: "A road costs from {{ at_least }} to {{ at_most }} thousand dollars per km,"}
  - {type: total_within, of: roads, field: cost, at_most: $budget, continues: true,
     says: "and we can spend at most {{ at_most }} thousand dollars in total."}
  - {type: link_count, nodes: cities, links: roads, direction: incoming, at_least: $roads_in, category: logical,
     says: "At least {{ at_least }} roads lead into every city."}
  - {type: link_count, nodes: cities, ids: $hubs, links: roads, direction: outgoing, at_least: $hub_roads,
     category: logical, says: "{{ ids }} are our hubs, and each needs at least {{ at_least }} roads leading out."}
  - type: balanced_links
    nodes: cities
    but: $hubs
    links: roads
    direction: outgoing
    at_most: 2
    continues: true
    says: Among the cities other than {{ but }}, the numbers of roads leading out may differ by at most {{ at_most }}.
  - {type: strongly_connected, nodes: cities, links: roads,
     says: "It must be possible to drive from any city to any other,"}
  - {type: survives_any_removal, nodes: cities, links: roads, continues: true,
     says: "even when any one road is closed."}
  - {type: disjoint_routes, nodes: cities, links: roads, at_least: $roads_in, continues: true,
     says: "In fact we want at least {{ at_least }} routes from each city to each other city, with no road in common."}
  - {type: short_routes, nodes: cities, links: roads, field: distance, under: $route_under,
     says: "The shortest drive from any city to any other is under {{ under }} km."}
  - {type: few_hops, nodes: cities, links: roads, at_most: $hops,
     says: "Every city can be reached from every other by a route of at most {{ at_most }} roads."}
minimize:
  total_distance:
    of: roads
    field: distance
    says: We would prefer a short total length of road, though we will not turn a plan down over that.
designer: transportation_with_options
sizes:
  easy: {cities: [5, 7], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
  medium: {cities: [8, 10], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
  hard: {cities: [11, 14], roads_in: [2, 3], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
