# yaml-language-server: $schema=../../schemas/answer.json
form: a list of the path's nodes in square brackets, in order, with commas between them
