kind: sampled
definition: Small organic molecules of 5 to 9 heavy atoms.
sampler: molecules
nodes: [5, 9]
files:
  - path: qm9/qm9.csv
    url: https://raw.githubusercontent.com/aspuru-guzik-group/selfies/eb6177e5f20cfd8787f2ac4423f5b38dce6eeeb8/tests/test_sets/qm9.csv
    sha256: 80c060e299a44112b89be3fc6d95145dfeda97aa3eab1e2662aafdfbb00f7929
    format: CSV with the one column smiles.
    credit: QM9 (Ramakrishnan, Dral, Rupp and von Lilienfeld, 2014).
    licence: CC0, by a third party's account. Its host repository is under Apache-2.0.
