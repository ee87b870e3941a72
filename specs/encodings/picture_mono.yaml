# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture lettered in a font of fixed width.
extends: picture
look: {font: mono}
