# yaml-language-server: $schema=../../schemas/recipe.json
definition: GraphLM+, which learns from reasoning steps with most of their words masked.
extends: graphlm
splits: [train_steps]
steps: true
gamma: 0.8
