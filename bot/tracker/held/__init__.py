"""Held claims on GitHub: their list in the digest issue, and what is learned from maintainers' answers."""
