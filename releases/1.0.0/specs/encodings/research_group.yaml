definition: A research group's members, and their projects of two.
layout: edge_lines
narration: research_group
nodes_are: names
cast: [
  Alex, Ari, Avery, Blair, Cameron, Casey, Dakota, Eden, Ellis, Emery, Finley, Harper, Jamie, Jordan, Jules, Kai,
  Logan, Morgan, Noor, Quinn, Remy, Riley, Robin, Rowan, Sasha, Taylor
  ]
undirected:
  header: "At first, a research group has these members: {{ nodes }}."
  edge: "{{ source }} has a project with {{ target }}."
  no_edges: There are no projects.
tasks:
  node_count:
    question: How many members does the group have?
  edge_count:
    question: How many projects does the group have?
  degree:
    question: How many projects does {{ node }} have?
  neighbors:
    question: Who has a project with {{ node }}?
  isolated_nodes:
    question: Which members have no project?
  print_graph:
    question: Which pairs of members have a project?
    answer: edge_list
    solver: write_edges
    measure: edge_list
  nodes_overlap:
    conventions: A moment is the start, or the time just after any one of the events.
    question: Was there a moment when {{ source }} and {{ target }} were both members?
  edges_overlap:
    conventions: A moment is the start, or the time just after any one of the events.
    question: >-
      Was there a moment when the project of {{ source }} and {{ target }} and the project of {{ other_source }} and
      {{ other_target }} were both under way?
  triangles_ever:
    conventions: >-
      A moment is the start, or the time just after any one of the events. Three people are a triangle at a moment
      when each two of them have a project. The same three count once.
    question: How many triangles were there ever?
examples:
  - nodes: [Alex, Ari, Avery]
    edges: [[Alex, Ari]]
    text: |
      At first, a research group has these members: Alex, Ari, Avery.
      Alex has a project with Ari.
