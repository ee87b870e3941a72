# yaml-language-server: $schema=../../schemas/recipe.json
definition: Questions about changing graphs, learnt with the matrix after each event. Its paper trains no model.
model: Qwen/Qwen3-8B
suite: dygraphqa-synth
steps: true
epochs: 1
batch_size: 8
learning_rate: 1.0e-4
gradient_checkpointing: true
