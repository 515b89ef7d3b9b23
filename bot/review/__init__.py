"""A second opinion on single claims from a language model, which must first pass an exam."""
