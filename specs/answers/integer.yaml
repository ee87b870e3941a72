# yaml-language-server: $schema=../../schemas/answer.json
form: a whole number
constraints:
  - {type: equals, value: $expected}
