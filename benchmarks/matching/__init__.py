"""How well, and how fast, earlier reports of a crash are found. docs/measurements.md has the commands."""
