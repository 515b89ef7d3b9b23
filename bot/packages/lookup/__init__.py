"""Answer a question from the wheels on a package index. They are read as data, and never imported or built."""
