"""The digest and the back-test as Markdown, JSON and HTML."""
