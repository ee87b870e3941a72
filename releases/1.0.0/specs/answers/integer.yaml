form: a whole number
constraints:
  - {type: equals, value: $expected}
