# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design who influences whom in a social network.
brief: >-
  I am studying how opinions spread, and I need a made-up social network to try my model on. Could you design one?
  Each user has a trust score and is a celebrity, an expert or a regular user. An edge from one user to another means
  that the first influences the second.
layout: My program reads a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, every_option, first_options, last_options, options_in_rounds]
defeats: all
values: {users: 20, celebrity_from: 80, expert_from: 70, regular_under: 50, followers: 5, celebrities: 3, experts: 4}
lists:
  users:
    ids: {prefix: U, count: $users}
    fields: {trust_score: number, category: text}
    says:
      ids: The users are {{ first }} to {{ last }}.
      fields: >-
        Give each user the fields {{ fields }}, and no others. Write the category as "celebrity", "expert" or "regular".
  edges:
    joins: [users, users]
    says:
      fields: An edge has only {{ fields }}.
      joins: These are the ids of the user who influences and of the user who is influenced.
rules:
  - {type: in_range, of: users, field: trust_score, at_least: 0, at_most: 100, continues: true,
     says: "Trust scores run from {{ at_least }} to {{ at_most }}."}
  - {type: has_values, of: users, field: trust_score, values: $scores, only: varied, continues: true,
     says: "I already have the scores, so please keep them: {{ values }}.", each: "{{ key }} has {{ value }}"}
  - type: labels_fit
    of: users
    field: category
    by: trust_score
    ranges: {celebrity: [$celebrity_from, 101], expert: [$expert_from, $celebrity_from], regular: [0, $regular_under]}
    says: >-
      A celebrity has a score of {{ celebrity_from }} or more, an expert has at least {{ expert_from }} but less than
      {{ celebrity_from }}, and a regular user has less than {{ regular_under }}. Nobody may have a score in the gap
      between regular users and experts.
  - type: allowed_links
    links: edges
    options: $options
    only: varied
    says: >-
      People can only influence those who follow them, which leaves these possibilities and no others: {{ options }}.
    each: "{{ key }} can influence {{ value }}"
  - {type: no_self_links, links: edges, says: "Nobody influences themselves,"}
  - {type: no_cycles, links: edges, continues: true,
     says: "and no chain of influence leads back to the user it started from."}
  - {type: link_count, nodes: users, field: category, label: celebrity, links: edges, direction: outgoing,
     at_least: $followers, category: logical, says: "Every {{ label }} has at least {{ at_least }} outgoing edge(s)."}
  - {type: forbidden_links, links: edges, nodes: users, field: category, source: regular, target: expert,
     says: "No {{ source }} user influences an {{ target }} directly."}
  - {type: entry_count, of: edges, at_least: $edges, category: structural, only: varied,
     says: "I need at least {{ at_least }} edges in all,"}
  - {type: no_repeated_links, links: edges, only: varied, continues: true, says: "and none may be listed twice."}
designer: social_with_options
sizes:
  easy: {users: [10, 15], celebrities: [1, 2], experts: [1, 3], followers: [2, 4],
         celebrity_from: [80, 92], expert_from: [62, 78], regular_under: [35, 60]}
  medium: {users: [16, 23], celebrities: [3, 4], experts: [3, 5], followers: [4, 6],
           celebrity_from: [80, 92], expert_from: [62, 78], regular_under: [35, 60]}
  hard: {users: [24, 32], celebrities: [5, 6], experts: [5, 8], followers: [6, 8],
         celebrity_from: [80, 92], expert_from: [62, 78], regular_under: [35, 60]}
