form: a list in square brackets of pairs such as (u, v), with commas between them
