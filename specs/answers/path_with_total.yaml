# yaml-language-server: $schema=../../schemas/answer.json
form: the path's nodes in order and then its length, in the form [u, v, w], total 12
