"""The second door: the answer that free prose commits to. It abstains when in doubt, and no reward comes through it.

`reading.read_prose` is the one entry point. It goes through these stages:

    tokens, context       the text, as nodes, numbers, words and signs
    grammars              the mentions: each place where a value of the answer's type is written
    clauses, mood         the sentences, and which of them assert anything
    topic                 what the question is about
    claims, sites         the mentions that are asserted, each with how well it fits the topic
    polarity, existence   the claims that are made in words: yes, no, and that there is none
    commitment            the claim that stands when the reply ends, given its doubts and its ending
"""
