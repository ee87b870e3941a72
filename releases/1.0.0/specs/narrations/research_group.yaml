definition: Events as the life of a research group.
intro: "Over the years, these things happen, in order:"
undirected:
  add_edge: "{{ source }} and {{ target }} begin a project together."
  remove_edge: "{{ source }} and {{ target }} finish their project."
  add_node: "{{ node }} arrives in the group."
  remove_node: "{{ node }} departs from the group."
kept: Someone who departs is no longer a member, and all their projects end at that moment.
renumbered: Someone who departs takes their projects with them, and every higher number moves down by one.
weighted: A new project has the weight 1.
closing: The question is about the group after the last of these.
