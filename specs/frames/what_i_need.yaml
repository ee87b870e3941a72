# yaml-language-server: $schema=../../schemas/frame.json
definition: Some background, and then a need.
leads: [It must, It must also]
template: >
  {{ background }} What I need is {{ request }}. {{ details }}
