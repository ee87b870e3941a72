# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design who influences whom in a social network.
brief: >-
  I'm studying how opinions spread, and I need a small social network to try my model on. Could you put one together?
  Each user has a trust score, which makes them a celebrity, an expert or a regular user. An edge from one user to
  another means that the first influences the second.
layout: My program reads a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, every_option, first_options, last_options, options_in_rounds,
            needed_options, scarce_options]
defeats: all
values: {users: 20, celebrity_from: 80, expert_from: 70, regular_under: 50, followers: 5, celebrities: 3, experts: 4}
lists:
  users:
    ids: {prefix: U, count: $users}
    fields: {trust_score: number, category: text}
    says:
      ids: The users are {{ range }}.
      fields: >-
        Give each user the fields {{ fields }}, and no others. Write the category as "celebrity", "expert" or "regular".
  edges:
    joins: [users, users]
    says:
      fields: An edge has only {{ fields }}.
      joins: Both are user ids, with the influencer in `from`.
rules:
  - {type: in_range, of: users, field: trust_score, at_least: 0, at_most: 100, only: fixed, continues: true,
     says: "Give each of them a trust score from {{ at_least }} to {{ at_most }}."}
  - {type: has_values, of: users, field: trust_score, values: $scores, only: varied, continues: true,
     says: "I already have their trust scores, so please use these: {{ values }}.", each: "{{ key }} ({{ value }})"}
  - type: labels_fit
    of: users
    field: category
    by: trust_score
    ranges: {celebrity: [$celebrity_from, 101], expert: [$expert_from, $celebrity_from], regular: [0, $regular_under]}
    only: fixed
    says: >-
      Celebrities score {{ celebrity_from }} or more, experts at least {{ expert_from }} but under {{ celebrity_from }},
      and regular users under {{ regular_under }}. I want the regular users clearly apart from the experts, so don't put
      anyone in between.
  - type: labels_fit
    of: users
    field: category
    by: trust_score
    ranges: {celebrity: [$celebrity_from, 101], expert: [$expert_from, $celebrity_from], regular: [0, $expert_from]}
    only: varied
    says: >-
      Anyone who scores {{ celebrity_from }} or more is a celebrity, anyone else with at least {{ expert_from }} is an
      expert, and the rest are regular users.
  - type: allowed_links
    links: edges
    options: $options
    only: varied
    says: "People can only influence their own followers, so the only possible edges are these: {{ options }}."
    each: "{{ key }} to {{ value }}"
    bulleted: true
  - {type: no_cycles, links: edges,
     says: "My model can't handle loops, so influence must never come back to the person it started from, either
       directly or through others."}
  - {type: no_self_links, links: edges, only: fixed, said_above: true}
  - {type: link_count, nodes: users, field: category, label: celebrity, links: edges, direction: outgoing,
     at_least: $followers, category: logical, says: "Every {{ label }} needs at least {{ at_least }} outgoing edge(s)."}
  - {type: forbidden_links, links: edges, nodes: users, field: category, source: regular, target: expert,
     says: "A {{ source }} user never influences an {{ target }} directly."}
  - {type: entry_count, of: edges, at_least: $edges, category: structural, only: varied,
     says: "I need at least {{ at_least }} edges in all, with no duplicates."}
  - {type: no_repeated_links, links: edges, only: varied, said_above: true}
designer: social_with_options
sizes:
  easy: {users: [13, 16], celebrities: [1, 2], experts: [1, 3], followers: [2, 4],
         celebrity_from: [80, 90, 5], expert_from: [60, 75, 5], regular_under: [50, 60, 5]}
  medium: {users: [17, 23], celebrities: [3, 4], experts: [3, 5], followers: [4, 6],
           celebrity_from: [80, 90, 5], expert_from: [60, 75, 5], regular_under: [50, 60, 5]}
  hard: {users: [24, 32], celebrities: [5, 6], experts: [5, 8], followers: [6, 8],
         celebrity_from: [80, 90, 5], expert_from: [60, 75, 5], regular_under: [50, 60, 5]}
