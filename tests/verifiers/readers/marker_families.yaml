# For each question of test_markers.py: texts that give its right answer, and texts that hold it and give none.
a whole number:
  paid: [
    '3', '**3**.', '`3`', '$3$', '\(3\)', '"3"', '[3]', '3.0', 'three', '3 (three)', '\boxed{3}', '\textbf{3}',
    '<b>3</b>', "```\n3\n```", '{"answer": 3}', '{"degree": 3}', 'Answer: 3', '**Final answer:** 3', 'degree = 3',
    'Degree 3', 'deg(2) = 3', '\deg(2) = 3', 'Degree of node 2: 3', 'Node 2: 3', '3 edges', '3 neighbours',
    'The answer is 3', 'It is 3.', 'The degree of node 2 is 3.', 'The degree of 2 is exactly 3', 'Node 2 has degree 3.',
    'Node 2 has a degree of three.', 'Node 2 has 3 neighbours', "Node 2's degree is 3", '3 is the degree of node 2',
    '3 (degree of node 2)', 'The degree of node 2 in the graph is equal to 3.', '<|begin_of_box|>3<|end_of_box|>',
    '3 ✅', '3 (nodes 0, 1 and 3)', '3 (edges)',
  ]
  unread: [
    'There are 3 edges in the graph', 'The total degree of the graph is 3', 'Total nodes in the graph: 3',
    'minus 3', 'negative 3', 'anything but 3', 'not 3', 'half of 3', 'twice 3', '3 squared', '3!', '3²', '3^2', '6/2',
    '300%', '2 + 1', '2 + 1 = 3', '\sqrt{3}', '~~3~~', '<s>3</s>', '\cancel{3}', '> 3', '≠ 3', 'about 3', '~3', '3+',
    '3?', '3...', '- 3', 'at least 3', '3 at most', 'up to 3', 'from 3', '3 or so', '3 or 4', '3, 4', '3 to 2',
    '3 and 2', '3-2', '3 (2)', '3 3', '3 out of 2', 'I doubt it is 3', '3 (it is really 4)', 'Node 3', '3 graphs',
    '3 thousand', 'The degree of node 0 is 3', 'The degree of 3 is 2', 'The in-degree is 3', 'The graph has 3 edges',
    'The degree of a neighbour of node 2 is 3', 'The degree of node 2 is not 3',
    'Node 0 has degree 2. Node 2 has degree 3.', 'Is the degree 3', '2 = 3', '3 (nodes 0 and 1)', '3 (2, 4, 5)',
  ]
a count:
  paid: [
    '6 edges', 'The graph has 6 edges.', 'There are six edges in total', 'Number of edges: 6', '|E| = 6', 'Edges: 6',
  ]
  unread: [
    '6 nodes', 'The number of nodes is 6', 'nodes: 6',
    'The graph has 6 nodes', 'Node 0 has 6 edges', '6 more edges', 'There are over 6 edges', '|V| = 6',
  ]
a count of none:
  paid: [
    '0', 'zero', 'None', '0 (none)', 'They have no common neighbours', 'Nodes 0 and 5 have 0 common neighbours.',
  ]
  unread: [
    '0 is their common neighbour', '0 or none of 1', 'no idea', 'Node 0 has no neighbours', 'not none', 'There is no answer',
  ]
a length:
  paid: [
    '1250 (path 0 → 1 → 2)',
    '1 250', '1,250', '1{,}250', '1,\!250', '1.25e3', '1250 units', 'Shortest distance: 1250', 'd(0, 2) = 1250',
    'The length of the shortest path from node 0 to node 2 is 1250.',
  ]
  unread: [
    '1250 (0 → 1)', '1250 (0-2)',
    '1200 + 50', '1250 paths', 'The longest path is 1250', 'The number of shortest paths is 1250', 'at least: 1250',
    'The distance from 0 to 1 is 1250', 'a minimum of 1250', '1250 minimum', 'The path has 1250 edges',
  ]
a ratio:
  paid: [
    '2/3', '\frac{2}{3}', '$\dfrac{2}{3} \approx 0.667$', '0.67 (2/3)', '2/3 (≈ 0.667)', '4/6 = 2/3', '2/3 or 0.67',
    '66.7%', '≈0.667', '~0.67', 'approximately 0.67', 'two thirds', 'J(0,3) = 2/3', '0.666...', '0.\overline{6}',
    'The Jaccard coefficient of nodes 0 and 3 is about 0.67.',
  ]
  unread: [
    '0.68 or 2/3',
    '2/3 or 1/2', '0.67 (1/2)', '2/3 = 0.5', '1 - 2/3', '2/(2 + 1)', 'below 0.67', '0.67 ± 0.5', '0.67 0.67',
    'The Jaccard distance is 2/3', 'The Jaccard coefficient of 0 and 1 is 2/3',
  ]
a node:
  paid: [
    '2', 'Node 2', '**node 2**', '[2]', 'Node 2 has the highest PageRank.', 'Node 2 (PageRank ≈ 0.53)', '2 (0.53)',
    'Node 2 has the highest PageRank (≈ 0.53).',
   
    'The node with the highest PageRank after 3 rounds is node 2.',
  ]
  unread: [
    '2, 0', '2 (0)', 'not node 2', 'Node 2 has the lowest PageRank', 'The damping factor is 2', 'a neighbour of node 2',
    'Node 2 has the highest PageRank after 1 round', '2 rounds',
  ]
a set:
  paid: [
    '2: [0, 1, 3]', 'The neighbouring nodes are 0, 1, 3',
    '[3, 0, 1]', '{0, 1, 3}', '(0,1,3)', '0 1 3', '0, 1, and 3', 'Nodes 0, 1 and 3', 'node 0, node 1, node 3',
    '["0", "1", "3"]', "- 0\n- 1\n- 3", "1. Node 0\n2. Node 1\n3. Node 3", "[\n  0,\n  1,\n  3\n]", '\{0, 1, 3\}',
    'N(2) = {0, 1, 3}', 'Neighbors: [0, 1, 3]', 'The neighbours of node 2 are nodes 0, 1 and 3.',
    'Node 2 is adjacent to 0, 1 and 3', '0, 1 and 3 are the neighbours of node 2', '[0, 1, 3] (3 neighbours)',
    'Node 2 has 3 neighbours: 0, 1, 3', '{"neighbors": [0, 1, 3]}', "```json\n[0, 1, 3]\n```",
    'Node 2 points to 0, 1, 3',
  ]
  unread: [
    'all nodes except 0, 1, 3', '[0, 1, 3], plus 4', '[0, 1, 3] and node 2', '[0, 1, 3, ...]', '[0, 1, 3] or [0, 1]',
    '[0, 1, 3] [4]', '0, 1 or 3', '0-1, 3', 'among 0, 1, 3', 'one of 0, 1, 3', 'some of [0, 1, 3]',
    '[0, 1, 3] (4 neighbours)', 'Non-neighbours: 0, 1, 3', 'The neighbours of node 4 are 0, 1, 3', '[0, 1, 3)',
    '[0, -1, 3]', 'The neighbours of the neighbours of node 2 are 0, 1, 3',
    "Node 0 is joined to 1, 2.\nNode 2 is joined to 0, 1, 3.", '0, 1, 3 point to node 2',
  ]
the empty set:
  paid: [
    '[]', '[ ]', '{}', '∅', '\emptyset', 'None', 'the empty set', 'Neighbours: none', 'No neighbours',
    'Node 7 is isolated.',
    'Node 7 has no neighbours, so the list is empty: []',
    'Node 7 has no neighbours.', '[] (node 7 has no neighbours)', '[] (empty list)',
  ]
  unread: [
    'Node 7 does not exist', 'There is no node 7',
    'not empty', 'no idea', 'Node 0 has no neighbours', 'Node 7 is not a neighbour', 'Node 7 is not isolated',
    '[] or [0]',
  ]
predecessors:
  paid: [
    'The predecessors of node 2 are 1 and 3.', 'The only predecessors of node 2 are 1 and 3',
  ]
  unread: [
    'Node 2 is a predecessor of 1, 3', '1 and 3 have predecessor 2', 'The successors of node 2 are 1, 3',
    'There are 3 predecessors', 'Node 2 has 3', '1, 3 predecessors',
  ]
who has none:
  paid: [
    'Lou', 'Lou has no project.', 'Members with no project: [Lou]', 'Members without a project: Lou', 'Lou is isolated',
  ]
  unread: [
    'Lou has a project', 'Members with a project: Lou', 'everyone but Lou', 'All members \ [Lou]',
  ]
people:
  paid: [
    'Kai and Noor', "['Kai', 'Noor']", "Ari's friends are Kai and Noor.", 'Ari is friends with Kai and Noor',
    'kai, noor',
  ]
  unread: [
    "Remy's friends are Kai and Noor", 'Ari is not friends with Kai and Noor',
    "The friends of Ari's friends: Kai, Noor", 'Kai and Noor are friends',
  ]
a path:
  paid: [
    '0 -> 2 -> 3 -> 4', '0→2→3→4', '0-2-3-4', '$0 \to 2 \to 3 \to 4$', '[(0, 2), (2, 3), (3, 4)]', '0->2, 2->3, 3->4',
    'Node 0 -> Node 2 -> Node 3 -> Node 4', '0 -> 2 -> 3 -> 4 (total weight 3)', '[0, 2, 3, 4] (3)', 'Path: 0, 2, 3, 4',
    '[0, 2, 3, 4], with a total length of 3', "Path: [0, 2, 3, 4]\nTotal weight: 3", '[0, 2, 3, 4] (3 edges)',
    "Total weight: 3\nPath: 0, 2, 3, 4", '{"path": [0, 2, 3, 4], "total_weight": 3}',
    'The shortest path from node 0 to node 4 is 0 → 2 → 3 → 4.', 'A shortest path is [0, 2, 3, 4].',
  ]
  unread: [
    '0, 2, 3, 4 and 0, 1, 2, 3, 4',
    'the reverse of 0, 2, 3, 4', '0 <- 2 <- 3 <- 4', '0 -> 2, 3 -> 4', '[0, 2, 3, 4] or [0, 1, 2, 3, 4]',
    'avoid 0, 2, 3, 4',
    '0 - 2 - 3 - -4',
    '[0, 2, 3, 4], then 5', '[0, 2, 3, 4] without 3', 'The longest path is 0, 2, 3, 4',
    '0 -> 2 -> 3 -> 4 ->', 'The shortest path from 0 to 5 is 0, 2, 3, 4', '[0, 2, 3, 4] (weight 3 or 4)',
  ]
no path:
  paid: [
    'none', '**None**.', 'No such path exists.', 'There is no path from node 0 to node 5', 'Impossible', 'No path',
    'Node 5 is not reachable from node 0.', 'none (no path exists)', '{"exists": false}',
  ]
  unread: [
    'none (there is a path)', 'No, a path exists', 'No answer is possible',
    'none or [0, 5]', 'There is no path from 0 to 6', 'It is not impossible', 'none that I know',
    'There is no direct path',
  ]
"yes":
  paid: [
    'Yes', '**YES**.', 'Yes!', 'True', 'Answer: yes', 'The answer is yes.', 'Yes, there is.', 'Yes, there is a path.',
    'Yes — node 4 is reachable from node 0', 'There is a path from node 0 to node 4.', 'Yes (a path exists)',
    'Yes, 0 -> 2 -> 3 -> 4', 'Yes, there is a path: 0, 2, 3, 4', 'Reachable', '{"answer": true}', '\text{Yes}',
  ]
  unread: [
    'Yes, 0 -> 99 -> 4',
    'yes no', 'yes or no', 'yes/no', 'Yes?', 'not yes', 'probably yes', 'Yes, there is no path',
    'Yes, if 3 is joined to 4', 'There is a path from 0 to 3', 'Yes, there is a path from 5 to 6', 'Yes, 5 -> 6',
    'Is there a path from 0 to 4', 'There is a node', 'path', 'The graph is connected', 'There can be a path',
    'There is not no path',
  ]
"no":
  paid: [
    'No.', 'False', 'No, there is not.', "No, there isn't a path from 2 to 0", 'No path exists', 'Not reachable',
    'Node 0 cannot be reached from node 2.', 'no (unreachable)',
  ]
  unread: [
    'The path is not given', 'There is not exactly one path', 'Node 2 cannot be reached by node 0',
    'no idea', 'No, there is a path', 'There is no path from node 0 to node 2', 'Node 2 is not reachable from node 0',
    'There is no direct path', 'There is no answer', 'not no', 'No doubt', 'No, yes',
  ]
a cycle:
  paid: [
    'Yes, the graph has a cycle.', 'The graph contains a cycle', 'Yes (0-1-2-0)', 'It is cyclic',
    'Yes, it has at least one cycle', 'Yes, e.g. 0 -> 1 -> 2 -> 0',
  ]
  unread: [
    'Yes, the graph is acyclic', 'The graph has 0 cycles', 'Does the graph have a cycle', 'Node 5 has a cycle',
  ]
friends:
  paid: [
    'No, Ari is not friends with Remy.', 'Ari and Remy are not friends', 'No, they are not.',
  ]
  unread: [
    'No, Ari is friends with Remy', 'Ari is not friends with Eden',
  ]
a witness:
  paid: [
    'Yes [0, 2, 3, 4]', 'yes: 0-2-3-4', '**Yes**, path: [0, 2, 3, 4]', 'Yes, there is a path. The path is 0, 2, 3, 4.',
  ]
  unread: [
    'yes, no', 'yes (there is no path)',
    'no, [0, 2, 3, 4]', 'yes, but not [0, 2, 3, 4]', 'yes, [0, 2, 3, 4] or [0, 4]',
  ]
pairs:
  paid: [
    '[[0, 3], [1, 2]]', '(0,3), (1,2)', '{(0, 3), (1, 2)}', '0-3, 1-2', '{"0": 3, "1": 2}', "- 0 ↔ 3\n- 1 ↔ 2",
    "0 3\n1 2", 'Maximum matching: [(0, 3), (1, 2)] (size 2)',
  ]
  unread: [
    'all but (0, 3), (1, 2)', '(0, 3) or (1, 2)', '(0, 3), (1, 2), and more', '[(0, 3), (1, 2)] (size 3)', '0-3-1-2',
    '[(0, 3), (1, -2)]', '0 - 3, 1 - -2',
  ]
a tree:
  paid: [
    '[(0, 1), (1, 2)] (total weight 1250)', 'MST edges: 0-1, 1-2',
  ]
  unread: [
    '[(0, 1), (1, 2)] removed',
  ]
groups:
  paid: [
    '[[0,2],[1,3]]', '{0, 2}, {1, 3}', "Colour 1: [0, 2]\nColour 2: [1, 3]", 'Red: 0, 2; Blue: 1, 3',
    "0 red\n1 blue\n2 red\n3 blue", '2 colours: [[0, 2], [1, 3]]', '[[0, 2], [1, 3]] (2 colors)',
    'Node 0: colour 1, node 1: colour 2, node 2: colour 1, node 3: colour 2',
  ]
  unread: [
    'not [[0, 2], [1, 3]]', '[[0, 2], [1, 3]] merged', "Red: 0, 2\nRed: 1, 3", "Wrong: [0, 2]\nWorse: [1, 3]",
  ]
a matrix:
  paid: [
    '[[0,1],[1,0]]', "0 1\n1 0", 'A = [[0, 1], [1, 0]]', "The adjacency matrix is:\n[0, 1]\n[1, 0]",
    'np.array([[0, 1], [1, 0]])',
  ]
  unread: [
    '1 - [[0, 1], [1, 0]]', 'the complement of [[0, 1], [1, 0]]', '[[0, 1], [1, 0]]^2',
    '[[0, 0], [0, 0]] [[0, 1], [1, 0]]', "Node 1: 0, 1\nNode 0: 1, 0", "[0, 1] # flip this\n[1, 0]",
  ]
vectors:
  paid: [
    '{"0": [0, 1], "1": [1, 0]}', "Node 0: (0, 1)\nNode 1: (1, 0)", 'Final vectors: {0: [0, 1], 1: [1, 0]}',
  ]
  unread: [
    '{0: [9, 9], 0: [0, 1], 1: [1, 0]}', 'twice {0: [0, 1], 1: [1, 0]}', "0: [0, 0] + [0, 1]\n1: [1, 0]",
  ]
a depth:
  paid: ['Nodes at distance 2: [3]', 'The nodes at distance 2 from node 0 are [3]']
  unread: ['Nodes from which node 0 is at distance 2: [3]', 'Nodes at distance 1: [3]',
    'The nodes at distance 0 from node 2 are [3]']
no cycle:
  paid: ['The graph has no cycle', 'No, it is a tree']
  unread: ['The graph is not a cycle', 'The graph is not a tree or a cycle']
a count of nodes:
  paid: ['8 nodes (0 to 7)', '8 (nodes 0-7)']
  unread: ['8 (0 to 7)', '8 nodes (0 to 8)', '8 edges']
a moment:
  paid: ['Yes, Ari and Remy were both members just after event 1.', 'Yes, the two were members at the same time']
  unread: ['Yes, Ari and Kai were both members', 'Yes, they were never both members', 'After event 1']
a project:
  paid: ['Kai and Noor have a project with Ari.']
  unread: ['Kai and Noor have a project', 'Kai and Noor have no project with Ari']
a count of friends:
  paid: ['Ari has 2 friends in the class.']
  unread: ['Ari is 2 of the friends', 'Ari has 2 friends in the other class']
no edge:
  paid: ['Nodes 0 and 4 are not joined by an edge.', 'No, they are not directly connected']
  unread: ['Nodes 0 and 4 are not connected', 'Nodes 0 and 5 are not joined by an edge']
