"""Make proved rows: select problems, have a builder draft their rows, and prove each."""
