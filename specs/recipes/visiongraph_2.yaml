# yaml-language-server: $schema=../../schemas/recipe.json
definition: VisionGraph's second phase, which adds questions about edges. Give the first phase's model as --model.
extends: visiongraph_1
model: null
splits: [train, train_perception]
epochs: 3
learning_rate: 3.0e-5
