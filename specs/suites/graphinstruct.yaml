# yaml-language-server: $schema=../../schemas/suite.json
definition: Twenty-one questions about a static graph, each with its reasoning steps.
version: 2.0.0
builds_on: 2.0.0
code: gi2
credit: The tasks, sizes and splits follow GraphInstruct (Luo et al.). The prompts, graphs and labels are GraphGauge's own.
differences:
  - Two programs agree on each label. The paper's generator mislabels most PageRank items, and calls undirected forests
    cyclic.
  - Every prompt has the weights and conventions that its answer needs.
  - Any valid order, path or maximum matching is right, and each is checked against the edges.
  - Answers are balanced, so that a constant answer scores little.
  - From 8 nodes on, most graphs for a search are built round a trap for greedy policies, and not wholly at random.
  - Yes and no have graphs with the same degrees. Most graphs for the diameter and for PageRank are directed and sparse.
  - A matching's graph never has 8 to 11 nodes, which are too few for its trap.
  - Euler and Hamilton paths have reasoning steps too. A search that is too long to show has none.
source: random_graphs
paper_decoding: {temperature: 0}
tasks:
  # About a node
  - neighbors
  - degree
  - predecessors
  - pagerank_top
  - clustering_coefficient
  # About a pair
  - common_neighbor_count
  - jaccard
  - edge_existence
  - shortest_path_length
  - connectivity
  - max_flow
  # About the graph
  - dfs_order
  - bfs_order
  - cycle
  - connected_component
  - diameter
  - matching
  - topological_sort
  - mst_weight
  - euler_path
  - hamilton_path
splits:
  train:
    definition: Seventeen tasks. The other four are held out, to test what carries over.
    role: train
    count: 800
    sizes: [tiny, small]
    without: [bfs_order, cycle, clustering_coefficient, euler_path]
  test:
    definition: Every task, on tiny and small graphs.
    role: test
    count: 100
    sizes: [tiny, small]
  test_sizes:
    definition: Every task at each of the four sizes.
    role: test
    count: 400
    sizes: [tiny, small, medium, large]
  test_variants:
    definition: The test problems again, in the other encodings, with letter names, and with a worked example.
    role: test
    stream: test
    count: 100
    sizes: [tiny, small]
    variants:
      - {encoding: [edge_list, adjacency_table]}
      - {labels: [letters]}
      - {prompt_style: [one_shot]}
  train_steps:
    definition: Three tasks in bulk, for training on reasoning steps.
    role: train
    count: 10000
    sizes: [tiny, small]
    tasks: [common_neighbor_count, predecessors, dfs_order]
