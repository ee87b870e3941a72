# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture with its nodes on a ring, or on several with one centre.
extends: picture
look: {arrangement: rings}
