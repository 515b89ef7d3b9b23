"""From findings to a decision: proposers make claims, and `decide` says, holds or drops each. No I/O."""
