# yaml-language-server: $schema=../../schemas/frame.json
definition: Some background, a question, and thanks.
leads: [It needs to, It should also]
template: >
  {{ background }} Can you {{ verb }} {{ request }}? {{ details }} Thanks!
