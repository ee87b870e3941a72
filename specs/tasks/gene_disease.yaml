# yaml-language-server: $schema=../../schemas/task.json
kind: design
definition: Design a network of genes and the diseases that they are associated with.
brief: >-
  We are testing some software for medical genetics, and need a small network that links genes to the diseases they
  are associated with. Could you make one up for us? It doesn't have to be real biology, so feel free to invent the
  names, what each gene does and how severe each disease is.
layout: The software loads a JSON object with just the lists {{ lists }}.
shortcuts: [nearly_empty_design, regular_links, every_option, first_options, last_options, options_in_rounds,
            needed_options, scarce_options]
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
  # In the fixed instance, only the designer reads these.
  gene_links: 3
  disease_links: 3
lists:
  genes:
    ids: {prefix: G, count: $genes}
    fields: {name: text, function: text}
    says:
      ids: Use the ids {{ range }} for the genes
      fields: A gene has the fields {{ fields }}, and no others.
  diseases:
    ids: {prefix: D, count: $diseases}
    fields: {name: text, severity_level: text}
    says:
      ids: and {{ range }} for the diseases.
      fields: A disease has only {{ fields }}.
  associations:
    joins: [genes, diseases]
    fields: {strength: number}
    says:
      fields: An association has only {{ fields }}.
      joins: Put the gene's id in `from` and the disease's id in `to`.
rules:
  - {type: two_sided, links: associations, one: genes, other: diseases, only: fixed,
     says: "Only link genes to diseases, never two genes or two diseases to each other."}
  - type: allowed_links
    links: associations
    options: $options
    only: varied
    says: "Please pick the associations from our shortlist only: {{ options }}."
    each: "{{ key }} with {{ value }}"
    bulleted: true
  - {type: no_repeated_links, links: associations, continues: true, says: "Don't list the same pair twice."}
  - {type: link_count, nodes: genes, links: associations, direction: outgoing, at_least: $gene_least,
     at_most: $gene_most, says: "Each gene should be linked to {{ at_least }}-{{ at_most }} diseases,"}
  - {type: link_count, nodes: diseases, links: associations, direction: incoming, at_least: $disease_least,
     at_most: $disease_most, continues: true, says: "and each disease to {{ at_least }}-{{ at_most }} genes."}
  - {type: in_range, of: associations, field: strength, at_least: $weakest, at_most: 1, only: fixed,
     says: "Give each association a strength from {{ at_least }} to {{ at_most }}, to show how good the evidence is."}
  - type: in_range
    of: associations
    field: strength
    at_least: $weakest
    at_most: 1
    only: varied
    says: >-
      Give each association a strength, with {{ at_most }} as the strongest possible. The software throws out anything
      below {{ at_least }}, so don't go lower than that.
  - {type: from_choices, of: diseases, field: severity_level, choices: $severities, only: varied,
     says: "The only severity levels we use are {{ choices }}.", each: '"{{ value }}"'}
designer: gene_disease_with_options
sizes:
  easy: {genes: [12, 16], gene_links: [2, 2], disease_links: [2, 2], weakest_percent: [10, 50, 10]}
  medium: {genes: [18, 23], gene_links: [2, 3], disease_links: [2, 3], weakest_percent: [10, 50, 10]}
  hard: {genes: [24, 28], gene_links: [3, 3], disease_links: [3, 4], weakest_percent: [10, 50, 10]}
