# yaml-language-server: $schema=../../schemas/view.json
title: Replies that are read, and that are valid
definition: "Text2GraphBench, Appendix G: how often a reply is read, and how often it is a valid graph or molecule."
rows: model
metric: [parse_rate, valid_rate]
filter: {suite: text2graph, split: test}
plot: {kind: bars, x: metric, colour: model}
