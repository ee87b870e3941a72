# yaml-language-server: $schema=../../schemas/recipe.json
definition: VisionGraph's first phase, on its problems.
model: llava-hf/llava-1.5-7b-hf
suite: visiongraph
epochs: 5
batch_size: 16
learning_rate: 1.0e-4
gradient_checkpointing: true
