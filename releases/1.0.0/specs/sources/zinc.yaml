kind: sampled
definition: Drug-like molecules of 10 to 38 heavy atoms.
sampler: molecules
nodes: [10, 38]
files:
  - path: zinc/valid.txt
    url: https://raw.githubusercontent.com/wengong-jin/icml18-jtnn/d4c425a8a28fce7d0e8f5da741d27d3fce4a7ec0/data/zinc/valid.txt
    sha256: ad7d9c2bfebd93ffda6c32ed0e89d1714ae1f592f6340c0e6ae057521bbae30d
    format: A SMILES string on each line.
    credit: >-
      ZINC (Irwin et al., 2012; Sterling and Irwin, 2015), in the subset of Gómez-Bombarelli et al. (2018) and the
      split of Jin, Barzilay and Jaakkola (2018).
    licence: Not known for the data. Its host repository is under MIT.
  - path: zinc/test.txt
    url: https://raw.githubusercontent.com/wengong-jin/icml18-jtnn/d4c425a8a28fce7d0e8f5da741d27d3fce4a7ec0/data/zinc/test.txt
    sha256: 31f6ce92914814db33bf0dbfc45f3836193e27cb80a59c54d88bc05a1f5fab83
    format: A SMILES string on each line.
    credit: >-
      ZINC (Irwin et al., 2012; Sterling and Irwin, 2015), in the subset of Gómez-Bombarelli et al. (2018) and the
      split of Jin, Barzilay and Jaakkola (2018).
    licence: Not known for the data. Its host repository is under MIT.
