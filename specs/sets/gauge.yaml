# yaml-language-server: $schema=../../schemas/set.json
definition: The standard set, with 100 items for each of six skills. It needs no download, sandbox or RDKit.
version: 1.0.0
digest: 2bc490e74c12e296
longest_prompt: 60000
skills:
  read:
    definition: Answer questions about a graph that is written in sentences, lists, tables or a file format.
    parts:
      - suite: graphinstruct@2.0.0
        split: test
        tasks: [neighbors, degree, predecessors, common_neighbor_count]
        sizes: [tiny]
        count: 8
      - suite: graphinstruct@2.0.0
        split: test_variants
        tasks: [neighbors, degree, predecessors, clustering_coefficient, jaccard, shortest_path_length, dfs_order,
                bfs_order, topological_sort, mst_weight]
        sizes: [small]
        variants: {prompt_style: [zero_shot]}
        count: 20
      - suite: graphinstruct@2.0.0
        split: test_sizes
        tasks: [clustering_coefficient, pagerank_top, shortest_path_length, max_flow, dfs_order, bfs_order,
                connected_component, matching, mst_weight, euler_path, hamilton_path]
        sizes: [medium, large]
        count: 22
      - suite: networks@2.0.0
        split: test_formats
        tasks: [common_neighbors, adamic_adar, resource_allocation, degree_centrality, closeness, harmonic,
                average_neighbor_degree, center, periphery, barycenter, density, triangles, edge_cover,
                max_weight_matching, relation_path, relation_count, fastest_route, earliest_arrival]
        sizes: [small, medium]
        count: 36
      - suite: networks@2.0.0
        split: test_random
        tasks: [betweenness, wiener_index, global_efficiency, dominating_set, max_weight_matching, min_cost_flow,
                fastest_route]
        sizes: [large]
        count: 14

  track:
    definition: Follow events that change a graph, and answer about what is left.
    parts:
      # Only the kinds of event that can change each answer.
      - suite: dygraphqa-synth@2.0.0
        split: test
        tasks: [node_count]
        variants: {prompt_style: [zero_shot], event_kind: [add_node, remove_node, mix]}
        count: 8
      - suite: dygraphqa-synth@2.0.0
        split: test
        tasks: [edge_count, degree, neighbors]
        variants: {prompt_style: [zero_shot], event_kind: [add_edge, remove_edge, remove_node, mix]}
        count: 36
      - suite: dygraphqa-synth@2.0.0
        split: test
        tasks: [print_graph]
        variants: {prompt_style: [zero_shot]}
        count: 20
      - suite: ladder@2.0.0
        split: test
        tasks: [reachable_after_events]
        sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256, nodes_512]
        count: 30
      - suite: ladder@2.0.0
        split: test_long
        tasks: [reachable_after_events]
        sizes: [chars_16000, chars_32000]
        count: 6

  make:
    definition: Make a graph or a design that meets every stated rule.
    parts:
      - suite: text2graph@2.0.0
        split: test
        tasks: [complete]
        count: 3
      - suite: text2graph@2.0.0
        split: test
        tasks: [er, ws, ba]
        sizes: [easy, medium, hard]
        count: 36
      - suite: graphsavvy@2.0.0
        split: test_varied
        sizes: [easy, medium, hard]
        count: 35
      - suite: ladder@2.0.0
        split: test
        tasks: [degree_sequence]
        sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256, nodes_512, nodes_1024, nodes_2048]
        count: 26

  see:
    definition: Answer questions about a graph that is given only as a picture.
    parts:
      - suite: visiongraph@2.0.0
        split: test
        tasks: [node_count, list_edges, topological_sort]
        sizes: [easy, medium, hard]
        count: 36
      - suite: visiongraph@2.0.0
        split: test
        tasks: [shortest_path, max_flow, matching, gnn]
        sizes: [easy, hard]
        count: 32
      # Half of these have the answer no, which costs nothing to guess. So they are few.
      - suite: visiongraph@2.0.0
        split: test
        tasks: [connectivity_path, cycle_witness, hamilton_path]
        sizes: [easy, hard]
        count: 8
      - suite: visiongraph@2.0.0
        split: test_looks
        tasks: [node_count, list_edges, topological_sort]
        sizes: [easy, medium]
        variants:
          encoding: [picture_grid, picture_rings, picture_rows, picture_dark, picture_colours, picture_squares,
                     picture_diamonds, picture_serif, picture_mono, picture_mixed]
        count: 24

  search:
    definition: Find a best answer, or one that meets a bound, where no greedy rule does.
    parts:
      - suite: frontier@2.0.0
        split: test
        tasks: [travelling_salesman, maximum_clique, independent_set, vertex_cover, colouring, isomorphism,
                subgraph_matching]
        sizes: [easy, medium, hard]
        count: 42
      - suite: frontier@2.0.0
        split: test
        tasks: [bridges, strong_components, minimum_cut, nodes_at_depth, spanning_tree]
        sizes: [easy, medium, hard]
        count: 15
      - suite: ladder@2.0.0
        split: test
        tasks: [hamilton_path, three_colouring, five_colouring, large_independent_set, bounded_tour, isomorphism,
                subgraph_matching]
        sizes: [nodes_16, nodes_32, nodes_64, nodes_128, nodes_256]
        count: 35
      - suite: ladder@2.0.0
        split: test
        tasks: [five_colouring, large_independent_set, bounded_tour, three_colouring]
        sizes: [nodes_512]
        count: 4
      - suite: ladder@2.0.0
        split: test
        tasks: [hamilton_path, three_colouring, isomorphism, subgraph_matching]
        sizes: [nodes_1024]
        count: 4

  scale:
    definition: Carry a known method through a long chain of steps, on graphs of 16 to 2,048 nodes.
    parts:
      - suite: ladder@2.0.0
        split: test
        tasks: &follow [shortest_path, nodes_at_depth, connected_component, topological_sort, bridges,
                        strong_components, mst_weight, diameter, max_flow, matching]
        sizes: [nodes_16]
        count: 20
      - suite: ladder@2.0.0
        split: test
        tasks: *follow
        sizes: [nodes_32, nodes_64, nodes_128, nodes_256, nodes_512, nodes_1024]
        count: 60
      - suite: ladder@2.0.0
        split: test
        tasks: [bridges, strong_components, diameter]
        sizes: [nodes_2048]
        count: 5
      - suite: ladder@2.0.0
        split: test_long
        tasks: [nodes_at_depth, predecessors, shortest_path]
        sizes: [chars_16000, chars_32000]
        count: 15
