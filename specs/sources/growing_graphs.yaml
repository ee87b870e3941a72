# yaml-language-server: $schema=../../schemas/source.json
kind: scalable
definition: Graphs of any size, made so that the steps or the search that a task takes grow with them.
blueprint: growing
