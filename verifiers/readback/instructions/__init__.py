"""The reverse parser: from an instruction in any wording, back to the requirements that it states.

`parsing` is the way in. It works in two stages:

1. `reading` finds what the instruction states. Its text is normalized, each *comparison* ("at most 4") becomes one
   placeholder, and synonyms are *reduced* to one word. A *cue* is a spec's words for a constraint type ("diameter"),
   and a *mention* is a place where a cue matches. A mention that gets a comparison or a negation, or needs none, states
   a constraint, and is then a *demand*.
2. `spelling`, `accounting` and `grammar` refuse the instruction if any sign or word of it may say something more.
   They are spared a text that is word for word from the specs, which `composed` and `templated` can tell.

Before both, `purposes` takes out the words that only say what the result is for.

A *position* is the index of a word among the reduced words.
"""
