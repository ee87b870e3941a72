kind: sampled
definition: Reply graphs of Reddit threads, and neighbourhoods of the graph of subreddits.
sampler: reddit
nodes: [11, 45]
files:
  - path: reddit_threads/graphs.json
    url: https://raw.githubusercontent.com/benedekrozemberczki/karateclub/cb46a91df8dcbeb2570debcf6a9d0c518107a2de/dataset/graph_level/reddit10k/graphs.json
    sha256: 7639a22cdbbee2b45c1009eac3ef855be6c0a68d2bd3ece6ac8e13a48ff1f112
    format: JSON that maps each thread's id to its edges.
    credit: SNAP's Reddit threads (Rozemberczki, Kiss and Sarkar, 2020).
    licence: GPL-3.0.
    terms: copyleft
  - path: reddit_subreddits/subreddit_edges.csv
    url: https://raw.githubusercontent.com/minimaxir/reddit-graph/576b4e4cd8b45fc2841e226fea336baf834af976/subreddit_edges.csv
    sha256: 8ca36f11293cecb94f6f6d5221e941aa19cf2dbdf10d15324f80c9ae4b289602
    format: CSV of Source, Target and Weight.
    credit: Max Woolf (2016), from Pushshift.
    licence: MIT.
    terms: open
  - path: reddit_subreddits/subreddits.csv
    url: https://raw.githubusercontent.com/orionmelt/sherlock/2fbbf5acec5bfc9d45be0cf9e80631bdd12e35b5/subreddits.csv
    sha256: 88b0c3e406c6cb176155a77d2df7767c3cea635e560aa436bb4cbb2613a2c84e
    format: CSV without a header or quoting, of each subreddit's name and topics.
    credit: The sherlock project of orionmelt.
    licence: MIT.
    terms: open
