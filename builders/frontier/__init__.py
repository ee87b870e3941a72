"""The solvers and graphs of the suite `frontier`. They use only what any plug-in can."""
