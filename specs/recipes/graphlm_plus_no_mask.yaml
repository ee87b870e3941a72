# yaml-language-server: $schema=../../schemas/recipe.json
definition: GraphLM+ with every token of the steps in the loss.
extends: graphlm_plus
gamma: 0
