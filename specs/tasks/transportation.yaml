# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a robust network of one-way roads within a budget.
brief: >-
  I teach a course on transport planning, and I need a sample road network for an exercise about an imaginary region.
  Could you draw one up? All the roads are one-way, so a road from one city to another and a road back count as two.
  You decide how long each road is and what it costs, and the lengths don't have to fit a real map.
layout: Please send the plan as a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, every_option, first_options, last_options, options_in_rounds,
            needed_options, scarce_options, trimmed_options]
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
      ids: The cities are {{ range }}.
      fields: A city has just the fields {{ fields }}. Keep the population in thousands, as above.
  roads:
    joins: [cities, cities]
    fields: {distance: number, cost: number}
    says:
      fields: A road has only {{ fields }}. Give the distance in km and the cost in thousands of dollars.
      joins: Refer to cities by their ids.
rules:
  - {type: has_values, of: cities, field: population, values: $populations, continues: true,
     says: "Here are their populations, in thousands: {{ values }}.", each: "{{ key }} ({{ value }})"}
  - type: allowed_links
    links: roads
    options: $options
    only: varied
    says: "Only these roads have planning permission, and you don't have to build them all: {{ options }}."
    each: "{{ key }} to {{ value }}"
    bulleted: true
  - {type: no_repeated_links, links: roads, only: varied, says: "Don't build the same road twice."}
  - {type: no_self_links, links: roads, only: fixed, says: "Each road should connect two different cities,"}
  - {type: no_repeated_links, links: roads, only: fixed, continues: true,
     says: "and please don't build a second one between the same pair in the same direction."}
  - {type: in_range, of: roads, field: distance, above: 0, at_most: $longest_road, category: structural, only: fixed,
     in_words: {zero: 0},
     says: "Roads can be as short as you like (though not {{ above }}), but none over {{ at_most }} km."}
  - {type: in_range, of: roads, field: distance, at_least: $shortest_road, at_most: $longest_road,
     category: structural, only: varied,
     says: "No road should be shorter than {{ at_least }} km or longer than {{ at_most }} km."}
  - {type: ratio_within, of: roads, field: cost, per: distance, at_least: 1, at_most: $dearest, in_thousands: true,
     says: "Assume that a road costs anywhere from ${{ at_least }} to ${{ at_most }} per km,"}
  - {type: total_within, of: roads, field: cost, at_most: $budget, in_thousands: true, continues: true,
     says: "and that the budget for the whole network is ${{ at_most }}."}
  - {type: link_count, nodes: cities, links: roads, direction: incoming, at_least: $roads_in, category: logical,
     in_words: {two: 2, three: 3}, says: "Every city needs at least {{ at_least }} roads coming in."}
  - {type: link_count, nodes: cities, ids: $hubs, links: roads, direction: outgoing, at_least: $hub_roads,
     category: logical, in_words: {three: 3, four: 4}, continues: true,
     says: "{{ ids }} are the hubs, so each of them needs at least {{ at_least }} roads going out."}
  - type: balanced_links
    nodes: cities
    but: $hubs
    links: roads
    direction: outgoing
    at_most: 2
    in_words: {two: 2}
    says: >-
      Keep things fairly even elsewhere. Leaving {{ but }} aside, the number of roads going out shouldn't differ by more
      than {{ at_most }} from one city to another.
  - type: disjoint_routes
    nodes: cities
    links: roads
    at_least: $roads_in
    in_words: {two: 2, three: 3}
    says: >-
      Closing a road must never cut anyone off, so I want at least {{ at_least }} routes from each city to every other
      that have no road in common.
  - {type: strongly_connected, nodes: cities, links: roads, said_above: true}
  - {type: survives_any_removal, nodes: cities, links: roads, said_above: true}
  - {type: short_routes, nodes: cities, links: roads, field: distance, under: $route_under,
     says: "With all the roads open, you should be able to drive from any city to any other in under {{ under }} km."}
  - {type: few_hops, nodes: cities, links: roads, at_most: $hops, continues: true,
     in_words: {two: 2, three: 3, four: 4, five: 5, six: 6},
     says: "There should also be a way, not necessarily the shortest, that takes no more than {{ at_most }} roads."}
minimize:
  total_distance:
    of: roads
    field: distance
    says: The less road you build overall the better, but I won't turn a plan down over that.
designer: transportation_with_options
sizes:
  easy: {cities: [10, 10], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
  medium: {cities: [16, 17], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
  hard: {cities: [18, 19], roads_in: [3, 3], shortest_road: [40, 120, 10], longest_road: [200, 400, 50]}
