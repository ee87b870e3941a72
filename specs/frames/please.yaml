# yaml-language-server: $schema=../../schemas/frame.json
definition: Some background, and then a polite order.
leads: ["The {{ noun }} should", It should also]
template: >
  {{ background }} Please {{ verb }} {{ request }}. {{ details }}
