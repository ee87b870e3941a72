kind: design
definition: Design who influences whom in a social network.
brief: Design a social network, in which an edge means that one user influences another.
values: {users: 20, celebrity_from: 80, expert_from: 70, regular_under: 50, followers: 5, celebrities: 3, experts: 4}
lists:
  users:
    ids: {prefix: U, count: $users}
    fields: {trust_score: number, category: text}
  edges:
    joins: [users, users]
rules:
  - {type: in_range, of: users, field: trust_score, at_least: 0, at_most: 100}
  - type: labels_fit
    of: users
    field: category
    by: trust_score
    ranges: {celebrity: [$celebrity_from, 101], expert: [$expert_from, $celebrity_from], regular: [0, $regular_under]}
  - {type: no_self_links, links: edges}
  - {type: no_cycles, links: edges}
  - {type: link_count, nodes: users, field: category, label: celebrity, links: edges, direction: outgoing,
     at_least: $followers, category: logical}
  - {type: forbidden_links, links: edges, nodes: users, field: category, source: regular, target: expert}
  - {type: no_repeated_links, links: edges, only: varied}
  - {type: entry_count, of: edges, at_least: $edges, category: structural, only: varied}
  - {type: entry_count, of: users, field: category, label: celebrity, at_least: $celebrities, only: varied}
  - {type: entry_count, of: users, field: category, label: expert, at_least: $experts, only: varied}
  - {type: entry_count, of: users, field: category, label: regular, at_least: $regulars, only: varied}
designer: social
sizes:
  easy: {users: [10, 15], celebrities: [1, 2], experts: [1, 3], followers: [2, 4],
         celebrity_from: [80, 92], expert_from: [62, 78], regular_under: [35, 60]}
  medium: {users: [16, 23], celebrities: [3, 4], experts: [3, 5], followers: [4, 6],
           celebrity_from: [80, 92], expert_from: [62, 78], regular_under: [35, 60]}
  hard: {users: [24, 32], celebrities: [5, 6], experts: [5, 8], followers: [6, 8],
         celebrity_from: [80, 92], expert_from: [62, 78], regular_under: [35, 60]}
