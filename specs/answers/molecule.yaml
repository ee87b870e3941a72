# yaml-language-server: $schema=../../schemas/answer.json
form: |
  {% if code %}
  Python that builds the molecule as a NetworkX Graph named G. Give each node an `element` such as "C", and a `charge`
  if it has a formal charge. Give each edge an `order` of 1, 2 or 3, with aromatic rings as alternating single and
  double bonds. Hydrogens may be left out. You can use NetworkX, NumPy and the standard library.
  {% else %}
  a SMILES string.
  {% endif %}
  It must be a single valid molecule, with normal valences, no radicals, and no elements other than H, B, C, N, O, F,
  Si, P, S, Cl, Se, Br and I. It may have at most 30 rings. Of the rings that are no sum of smaller ones, it may have
  at most 1,000, and at most 24 that are fused to another.
