# yaml-language-server: $schema=../../schemas/frame.json
definition: Some background, and then a wish.
leads: [It should, "I'd also like it to"]
template: >
  {{ background }} I'd like {{ request }}. {{ details }}
