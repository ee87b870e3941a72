# yaml-language-server: $schema=../../schemas/frame.json
definition: Some background, and then a polite question.
leads: [It should, It should also]
template: >
  {{ background }} Could you {{ verb }} {{ request }}? {{ details }}
