form: no, or else as yes followed by a list of the nodes in square brackets, in order, with commas between them
