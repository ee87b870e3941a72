"""Find the part of a reply that gives the answer, apart from reasoning, echoes and doubts.

In the order in which a reply meets them:

    chat, finish_reasons    the text of a provider's message, and whether it was cut off
    reasoning, turns        the model's own turn, without its reasoning or an echo of the prompt
    run_ons                 the part of that turn which answers our question, and not one that the model invented
    markers                 the answers in tags, in boxes, or after "Final answer:"
    doubts                  whether the words round a marker deny it or take it back
    offers, long_replies    where a generated graph, molecule or design is written
"""
