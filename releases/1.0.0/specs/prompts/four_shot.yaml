definition: Four examples with their answers, and no reasoning.
extends: two_shot
worked_examples: {count: 4, source: random_graphs, size: tiny}
