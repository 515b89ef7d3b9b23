"""The chance of each kind of claim: `collect` makes the table, `fit` the weights, and `score` the figures."""
