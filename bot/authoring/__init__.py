"""Tools for people who write signatures: drafts, examples, coverage and schemas."""
