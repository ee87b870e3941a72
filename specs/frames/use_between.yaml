# yaml-language-server: $schema=../../schemas/frame.json
definition: A question, the use, and then the details.
leads: ["The {{ noun }} should", It should also]
template: >
  Could you {{ verb }} {{ request }}? It's for {{ use }}. {{ details }}
