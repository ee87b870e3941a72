# yaml-language-server: $schema=../../schemas/dialogue.json
definition: The strategy `iterative`, which sends the checks' feedback back.
messages:
  feedback: |
    That answer was checked, and is not accepted.
    {% for fault in faults %}
    - {{ fault }}
    {% endfor %}

    Give a corrected answer in full, in the same form, between <answer> and </answer>.
