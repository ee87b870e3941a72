# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture with squares for nodes.
extends: picture
look: {shape: square}
