# yaml-language-server: $schema=../../schemas/frame.json
definition: A search, for some use.
leads: ["I'd like it to", It should also]
template: >
  For {{ use }}, I'm looking for {{ request }}. {{ details }}
