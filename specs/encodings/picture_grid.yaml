# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture with its nodes on a square grid.
extends: picture
look: {arrangement: grid}
