# yaml-language-server: $schema=../../schemas/frame.json
definition: An order, with the use at its end.
leads: ["The {{ noun }} must", It must also]
template: >
  Please {{ verb }} {{ request }}. {{ details }} It's for {{ use }}.
