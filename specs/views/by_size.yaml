# yaml-language-server: $schema=../../schemas/view.json
title: Accuracy by size
definition: How accuracy falls as graphs grow, in each suite. A number of nodes is rounded up to a power of two.
rows: [suite, size]
columns: model
needs: {suite: ladder}
plot: {kind: lines, x: size, colour: model, facets: suite}
