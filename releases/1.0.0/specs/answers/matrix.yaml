form: a list of all its rows in square brackets, each row being a list of numbers in square brackets
constraints:
  - {type: same_matrix, rows: $expected}
