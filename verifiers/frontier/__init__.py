"""The measures and constraints of the suite `frontier`. They use only what any plug-in can."""
