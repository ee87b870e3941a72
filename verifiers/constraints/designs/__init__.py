"""Rules on a design, which is an object of lists. Each failure names its offenders."""
