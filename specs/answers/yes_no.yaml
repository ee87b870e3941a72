# yaml-language-server: $schema=../../schemas/answer.json
form: yes or no
constraints:
  - {type: equals, value: $expected}
