# yaml-language-server: $schema=../../schemas/answer.json
form: |
  {% if code %}
  Python that builds the graph as a NetworkX {{ "DiGraph" if directed else "Graph" }} named G. You can use NetworkX,
  NumPy and the standard library, but no function that needs SciPy.
  {% else %}
  JSON of this form, with every node and edge written out and no code:
  {"directed": {{ directed | tojson }}, "nodes":
  {% if node_attributes %}[{"id": 0{% for name in node_attributes %}, "{{ name }}": ...{% endfor %}}, ...]{%- else %}
  [0, 1, ...]{% endif %},
  "edges": [[0, 1
  {%- if edge_attributes %}, { {%- for name in edge_attributes %}"{{ name }}": ...{{ "}" if loop.last else ", " }}
  {%- endfor %}{% endif %}], ...]}.
  {% endif %}
  {% if directed %}
  The graph is directed, with no self-loops and no repeated edges. An edge from 0 to 1 and one from 1 to 0 are two
  different edges, and both may be there.
  {% else %}
  The graph is undirected, with no self-loops, and each edge is given once.
  {% endif %}
