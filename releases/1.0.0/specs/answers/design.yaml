form: one JSON object that has each list under its name, with every entry written out and no code.
