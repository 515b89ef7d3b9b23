"""Which release fixes a crash, and what else maintainers decided about earlier issues. Only `clone` does I/O."""
