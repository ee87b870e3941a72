"""The folders that `graphgauge new` writes. In their files, SUITE and NAME stand for the user's name."""
