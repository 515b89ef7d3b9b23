"""Look back over many issues: crash groups, the digest and the back-test. Nothing here does I/O."""
