# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a network of genes and the diseases that they are associated with.
brief: >-
  We are testing some software for medical genetics, and need a small network that links genes to the diseases they
  are associated with. Please make one up for us. It need not be real biology, so the names and the functions of the
  genes and the names of the diseases are up to you.
layout: The software loads a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, every_option, first_options, last_options, options_in_rounds]
defeats: all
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
    says:
      ids: The genes are {{ first }} to {{ last }},
      fields: A gene has the fields {{ fields }}, and no others.
  diseases:
    ids: {prefix: D, count: $diseases}
    fields: {name: text, severity_level: text}
    says:
      ids: and the diseases are {{ first }} to {{ last }}.
      fields: A disease has only {{ fields }}. The last is a word such as "Low", "Medium" or "High".
  associations:
    joins: [genes, diseases]
    fields: {strength: number}
    says:
      fields: An association has only {{ fields }}.
      joins: Put the gene's id in `from` and the disease's id in `to`.
rules:
  - {type: two_sided, links: associations, one: genes, other: diseases,
     says: "An association never joins two genes or two diseases,"}
  - {type: no_repeated_links, links: associations, continues: true,
     says: "and the same gene and disease are not linked twice."}
  - type: allowed_links
    links: associations
    options: $options
    only: varied
    says: "Choose the associations from our shortlist, and use no others: {{ options }}."
    each: "{{ key }} may go with {{ value }}"
  - {type: link_count, nodes: genes, links: associations, direction: outgoing, at_least: $gene_least,
     at_most: $gene_most, says: "Each gene is linked to at least {{ at_least }} and at most {{ at_most }} diseases."}
  - {type: link_count, nodes: diseases, links: associations, direction: incoming, at_least: $disease_least,
     at_most: $disease_most, says: "Each disease is linked to at least {{ at_least }} and at most {{ at_most }} genes."}
  - {type: in_range, of: associations, field: strength, at_least: $weakest, at_most: 1,
     says: "Every association has a strength from {{ at_least }} to {{ at_most }}, which says how sure we are of it."}
  - {type: from_choices, of: diseases, field: severity_level, choices: $severities, only: varied,
     says: "Rate the severity of each disease. The only levels we use are {{ choices }}.", each: '"{{ value }}"'}
designer: gene_disease_with_options
sizes:
  easy: {genes: [6, 12], diseases: [6, 12], gene_least: [1, 2], disease_least: [1, 2], weakest_percent: [0, 50]}
  medium: {genes: [13, 20], diseases: [13, 20], gene_least: [2, 3], disease_least: [2, 3], weakest_percent: [0, 50]}
  hard: {genes: [21, 28], diseases: [21, 28], gene_least: [2, 3], disease_least: [3, 4], weakest_percent: [0, 50]}
