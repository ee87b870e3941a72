kind: design
definition: Design a network of genes and the diseases that they are associated with.
brief: Design a network of associations between genes and diseases.
values:
  genes: 20
  diseases: 20
  gene_least: 2
  gene_most: 5
  disease_least: 3
  disease_most: 10
  weakest: 0
  weakest_percent: 0
  severities: [Low, Medium, High]
lists:
  genes:
    ids: {prefix: G, count: $genes}
    fields: {name: text, function: text}
  diseases:
    ids: {prefix: D, count: $diseases}
    fields:
      name: text
      severity_level: {type: text, meaning: "how grave it is, such as Low, Medium or High"}
  associations:
    joins: [genes, diseases]
    fields:
      strength: {type: number, meaning: the confidence in it}
rules:
  - {type: in_range, of: associations, field: strength, at_least: $weakest, at_most: 1}
  - {type: two_sided, links: associations, one: genes, other: diseases}
  - {type: no_repeated_links, links: associations}
  - {type: link_count, nodes: genes, links: associations, direction: outgoing, at_least: $gene_least, at_most: $gene_most}
  - {type: link_count, nodes: diseases, links: associations, direction: incoming, at_least: $disease_least,
     at_most: $disease_most}
  - {type: from_choices, of: diseases, field: severity_level, choices: $severities, only: varied}
designer: gene_disease
sizes:
  easy: {genes: [6, 12], diseases: [6, 12], gene_least: [1, 2], disease_least: [1, 2], weakest_percent: [0, 50]}
  medium: {genes: [13, 20], diseases: [13, 20], gene_least: [2, 3], disease_least: [2, 3], weakest_percent: [0, 50]}
  hard: {genes: [21, 28], diseases: [21, 28], gene_least: [2, 3], disease_least: [3, 4], weakest_percent: [0, 50]}
