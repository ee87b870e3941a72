kind: sampled
definition: Communities of the DBLP co-authorship network.
sampler: communities
nodes: [10, 100]
normal: {mean: 24, deviation: 12}
files:
  - path: dblp_static/com-dblp.ungraph.txt.gz
    url: https://raw.githubusercontent.com/yzhang1918/kdd2020seal/7441438e5f81d78dc5bae5a965eb994ace7d09b8/preprocessing/raw_data/dblp/com-dblp.ungraph.txt.gz
    sha256: 9eb0bd30312ddd04e2624f7c36c0983a2e99b116f0385be5a7fce6d6170f4cb3
    format: A gzipped list of undirected edges, with tabs.
    credit: SNAP's com-DBLP (Yang and Leskovec, 2012).
    licence: Not known.
