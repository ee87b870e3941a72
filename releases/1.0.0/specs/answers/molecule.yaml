form: |
  {% if code %}
  Python that builds the molecule as a NetworkX Graph named G. Give each node an `element` such as "C" and any formal
  `charge`, and each edge an `order` of 1, 2 or 3. Hydrogens may be left out. Only NetworkX, NumPy and the standard
  library are there.
  {% else %}
  the SMILES string of one molecule.
  {% endif %}
