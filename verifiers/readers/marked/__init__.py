"""Read the text inside an answer marker with a small grammar. The rewards read nothing else.

Every token must be accounted for. It is the value, decoration, a label or unit, or a part of one plain statement in the
question's own words. Anything else means that there is no reading. `reading.read_marked` is the one entry, and takes
one of the `grammars`. Here is how "The degree of node 2 is **3** (nodes 0, 1, 4)." flows through the modules:

1. A text in exactly the form that the prompt asks for, such as "3", is read at once. This one is not.
       exact
2. The text becomes *tokens*, without its decoration.
       lexer, tokens
3. The question becomes a *topic*: the concept "degree", and node 2.
       topic, vocabulary
4. A *parser* of the answer type is tried wherever the value may start. It finds 3.
       statements, parsers, numbers, lists, groups, matrices, vectors
5. An *aside* that only describes the value is taken out, if it is true of it: "(nodes 0, 1, 4)".
       asides
6. What is left must be a *plain* statement: in the topic's words, in a possible order, and about the right thing.
       statements, phrases, syntax

Yes, no and "there is none" are said in words, with no value to parse: `affirmation`, `yes_no`, `witnesses`, `none`.
"""
