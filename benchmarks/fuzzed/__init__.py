"""The families of replies that `fuzzing.py` grades. Each is a function from a random generator to cases."""
