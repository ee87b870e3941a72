# yaml-language-server: $schema=../../schemas/source.json
kind: scalable
definition: Very large graphs with short answers. What matters to the question is spread through the whole text.
blueprint: long_prompt
