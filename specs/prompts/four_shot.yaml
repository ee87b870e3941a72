# yaml-language-server: $schema=../../schemas/prompt.json
definition: Four examples with their answers, and no reasoning.
extends: two_shot
worked_examples: {count: 4, source: random_graphs, size: tiny, yes_and_no: true, like_the_item: true}
