# yaml-language-server: $schema=../../schemas/dialogue.json
definition: The rewording of an instruction.
messages:
  ask: |
    Reword this instruction so that it reads naturally. Keep every requirement, number, comparison and technical term,
    and add none. Leave the words that say who asks or what for just as they are. Do not carry it out.
    Reply with the new instruction alone, as one paragraph.

    {{ instruction }}
  again: |
    That was not kept, since {{ fault }}. Try again, and reply with the new instruction alone.
