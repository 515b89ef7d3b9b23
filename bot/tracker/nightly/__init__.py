"""The nightly run over a repository, and its digest."""
