"""Rules on a design, which is a JSON object of lists, such as `cities` and `roads`. Each list holds entries.

A rule is a function that yields one sentence for each violation, and `@rule` makes a constraint type of it. The rules
share these parameters:

- `of` names the list that is checked, and `field` a field of its entries.
- `nodes` names a list whose entries have an `id`.
- `links` names a list whose entries go `from` one id `to` another.

The parameters that a spec gives a rule are validated against the annotations of its function.
"""
