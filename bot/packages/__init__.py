"""Version notes for a name that one Python package uses and another lacks. Only `lookup` does I/O."""
