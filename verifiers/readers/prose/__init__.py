"""Read the answer that a reply commits to in free prose, where it has no answer marker.

The reader gives no answer when in doubt, and no reward is paid through it. `reading.read_prose` is the one entry.
Here is how "Node 2 has 3 neighbours. Wait, I missed one: the degree is 4." flows through the modules:

1. The question becomes a *topic*: the concept "degree", and node 2.
       topic, isolation
2. The reply becomes *tokens*, each of a *kind*: NODE WORD NUMBER WORD STOP and so on.
       preparation, tokens, kinds, disambiguation
3. The *grammar* of the answer type finds the *mentions*, the places where such a value is written: 3, "one" and 4.
       grammars, mentions, calculations, lists, sequences, pairs, edges, groups
4. The tokens are cut into sentences and clauses. Questions, plans and conditions assert nothing.
       clauses, mood
5. A mention that its clause asserts is a *claim*, with a *fit* to the topic: 3 fits in part, and 4 fully.
       claims, assertions, alternatives, inexact, standalone, counts, restated, fragments
   Yes, no and "there is none" are claimed in words, with no mention.
       yes_no, none_claims, existence
6. The *commitment* is the claim that stands at the end, after any doubts and corrections: 4.
       commitment, doubts, endings
7. A path is given the total length that the reply states for it.
       totals

`vocabulary` has the word lists that the steps share. `matrices` and `vectors` read their answer types on their own.
"""
