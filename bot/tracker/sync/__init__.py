"""Copy a repository's issues from GitHub into the store, and index them."""
