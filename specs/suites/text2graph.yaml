# yaml-language-server: $schema=../../schemas/suite.json
definition: Make a graph or a molecule that meets an instruction, whose constraints were measured on a real one.
version: 2.0.0
builds_on: 2.0.0
code: t2g2
credit: >-
  The tasks, constraint types and sizes follow Text2GraphBench. The witnesses come from QM9, ZINC, SNAP's com-DBLP and
  Reddit threads, Max Woolf's graph of subreddits, PEMS-BAY and IoT-23, whose credits and licences are in `specs/sources/`.
differences:
  - No two items of a task have the same constraints, so some tasks are smaller than the paper's.
  - The paper's Reddit and IoT files were not available, and public data of the same kind stands in for them.
  - The reply writes its graph out. Code, which the paper asks for, is the split `test_code`.
  - Every item has an exact size, and every random graph model has a test that the prompt gives in full.
  - >-
    Every item but those of `complete` has constraints on which a plain path, star, ring, lattice or tree fails, and most
    random graphs too. So an item of most graph tasks has at least four constraints that count.
  - >-
    A constraint that the others or the form of the answer give away counts toward neither the difficulty nor the pass
    rate. So every item of `complete` is easy.
  - >-
    A hidden constraint is used only where it holds on the witness. It counts in the pass rate alone, but for valence,
    since the prompt asks for a valid molecule.
  - Speeds and numbers of flows have limits, which the prompt states.
  - Instructions come from templates, and no model has polished them.
paper_decoding: {temperature: 0.5, top_p: 0.9, max_tokens: 2048}
tasks: [er, ws, ba, complete, qm9, zinc, dblp, reddit, pems_bay, iot]
splits:
  test:
    definition: Every task. The graph or molecule is written out.
    role: test
    count: 10000
    counts: {ba: 9334, qm9: 9939, dblp: 7281, reddit: 8000}
  test_code:
    definition: The first test problems of each task again. The reply is Python that builds the graph.
    role: test
    stream: test
    count: 500
    variants: [{reply_style: [code]}]
  train:
    definition: Two tasks, on other witnesses and with other instructions than those of the test split.
    role: train
    count: 10000
    tasks: [er, qm9]
