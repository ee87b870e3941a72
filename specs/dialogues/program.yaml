# yaml-language-server: $schema=../../schemas/dialogue.json
definition: The strategy `program`, which shows the code that checks the answer.
messages:
  ask: |
    Your answer to the problem below is read into `answer` and then checked by this code. Use it to check your work.

    ```python
    {{ code }}
    ```

    {{ prompt }}
