# yaml-language-server: $schema=../../schemas/dialogue.json
definition: The strategies `dpr` (description, program, reasoning) and `dpr-short`.
messages:
  describe: >-
    Describe the graph in the picture. List its nodes, with any vector that is written in one. Then list every edge as
    (u, v), or as (u, v, w) if it has the weight w. If the edges are arrows, say so, and put the start of each first.
  reason: |
    A model has described the picture of your problem as follows. It may be wrong, so check it against the picture.

    {{ description }}

    {{ prompt }}

    Reason step by step before you answer.
  program: |
    A model has described the picture of your problem as follows. It may be wrong, so check it against the picture.

    {{ description }}

    {{ prompt }}

    First choose an algorithm, and write Python that carries it out on this graph.
    {% if tool %}
    Put the code in a ```python block, have it print its result, and stop there. It will be run with NetworkX and NumPy,
    and you will get its output before you answer.
    {% else %}
    Then follow the code step by step, and answer.
    {% endif %}
  output: |
    The code printed:

    {{ output }}

    Give your final answer between <answer> and </answer>, or else mend the code.
