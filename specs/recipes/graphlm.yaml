# yaml-language-server: $schema=../../schemas/recipe.json
definition: GraphInstruct's GraphLM, which learns from the answers alone.
model: lmsys/vicuna-7b-v1.5
suite: graphinstruct
epochs: 2
batch_size: 3
learning_rate: 1.0e-6
