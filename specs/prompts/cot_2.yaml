# yaml-language-server: $schema=../../schemas/prompt.json
definition: Chain of thought, after two worked examples.
extends: cot_1
worked_examples: {count: 2, source: random_graphs, size: tiny, matrices: last, yes_and_no: true, like_the_item: true}
