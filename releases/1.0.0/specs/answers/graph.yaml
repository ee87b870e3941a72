form: |
  {% if code %}
  Python that builds the graph as a NetworkX {{ "DiGraph" if directed else "Graph" }} named G. Only NetworkX, NumPy
  and the standard library are there, so not the functions that need SciPy.
  {% else %}
  JSON of this form, with every node and edge written out and no code:
  {"directed": {{ directed | tojson }}, "nodes":
  {% if node_attributes %}[{"id": 0{% for name in node_attributes %}, "{{ name }}": ...{% endfor %}}, ...]{%- else %}
  [0, 1, ...]{% endif %},
  "edges": [[0, 1
  {%- if edge_attributes %}, { {%- for name in edge_attributes %}"{{ name }}": ...{{ "}" if loop.last else ", " }}
  {%- endfor %}{% endif %}], ...]}.
  {% endif %}
  The graph has no self-loops and no repeated edges.
