# yaml-language-server: $schema=../../schemas/recipe.json
definition: GraphLM+ without the steps.
extends: graphlm_plus
steps: false
