form: a list of the path's nodes in square brackets, in order, with commas between them
