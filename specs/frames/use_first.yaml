# yaml-language-server: $schema=../../schemas/frame.json
definition: The use, and then a need.
leads: [It should, It should also]
template: >
  For {{ use }}, I need {{ request }}. {{ details }}
