# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture lettered in a bold serif font.
extends: picture
look: {font: serif}
