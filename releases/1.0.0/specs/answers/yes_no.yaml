form: yes or no
constraints:
  - {type: equals, value: $expected}
