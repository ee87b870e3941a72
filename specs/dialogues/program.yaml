# yaml-language-server: $schema=../../schemas/dialogue.json
definition: The strategy `program`, which shows the code that checks the answer.
messages:
  ask: |
    Your answer to the problem below will be checked by the function `check` at the end of this script. Use it to check your work.

    ```python
    {{ code }}
    ```

    {{ prompt }}
