form: a decimal number or a fraction{% if tolerance %}, within {{ tolerance }} of the exact value{% endif %}
constraints:
  - {type: equals, value: $expected, tolerance: 0.03}
