"""Read a reply into a value. A reader takes the whole reply and the question, and never the right answer.

`reading.read_reply` is the one entry. Each package here uses only those listed before it.

    values           node names, numbers, literals and matrices, which every reader meets
    marked           the answer to a question, inside a marker
    prose            the answer to a question, in a reply without a marker
    graph_formats    a graph or a molecule, in the formats that models write
    extract          the part of a reply that gives the answer, apart from reasoning, echoes and doubts

`generated`, `programs` and `designs` read the graph, molecule or design that a model was asked to make.
"""
