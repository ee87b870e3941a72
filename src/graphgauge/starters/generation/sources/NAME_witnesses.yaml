# The built-in source of random witnesses, with other sizes.
# For pieces of your own network, write `extends: dblp` and `files: [{path: my_edges.csv}]`.
extends: erdos_renyi
definition: Small random graphs.
nodes: [8, 16]
