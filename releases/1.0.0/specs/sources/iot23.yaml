kind: sampled
definition: Random-walk subgraphs of the hosts in IoT-23.
sampler: flows
nodes: [8, 30]
files:
  - path: iot23/dataset_train1.csv
    url: https://raw.githubusercontent.com/aucad/aml-networks/7faeeb8dbfdfb0b7c58b78cffe5b1da0ae1cdec7/data/dataset_train1.csv
    sha256: baddc93a2719abaf6df2ca22094dfb1c5f02c0c17292fb3224d6d1c59b0e93ec
    format: CSV of Zeek's connection log, with a label for each flow.
    credit: IoT-23 (Garcia, Parmisano and Erquiaga, 2020).
    licence: Not known, but its makers ask to be cited. Its host repository is under MIT.
  - path: iot23/dataset_test.csv
    url: https://raw.githubusercontent.com/aucad/aml-networks/7faeeb8dbfdfb0b7c58b78cffe5b1da0ae1cdec7/data/dataset_test.csv
    sha256: 7a7d706a64a54978b68e233dcb2d5a40dece0d1e97283ac48ddcdf8a92f4d430
    format: CSV of Zeek's connection log, with a label for each flow.
    credit: IoT-23 (Garcia, Parmisano and Erquiaga, 2020).
    licence: Not known, but its makers ask to be cited. Its host repository is under MIT.
