# yaml-language-server: $schema=../../schemas/encoding.json
definition: A picture with its nodes in rows.
extends: picture
look: {arrangement: rows}
