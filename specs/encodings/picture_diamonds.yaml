# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture with diamonds for nodes.
extends: picture
look: {shape: diamond}
