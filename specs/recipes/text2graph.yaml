# yaml-language-server: $schema=../../schemas/recipe.json
definition: Text2GraphBench's fine-tuning on random graphs and small molecules.
model: Qwen/Qwen3-8B
suite: text2graph
epochs: 3
# The paper gives neither of these.
batch_size: 8
learning_rate: 1.0e-4
