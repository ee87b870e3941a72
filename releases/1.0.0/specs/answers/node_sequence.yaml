form: a list of {{ nodes }} in square brackets, in order, with commas between them
