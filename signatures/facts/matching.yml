# The weights that score a pair of reports, in log odds.

# How alike two issues are, by the features of bot/match/features.py. `python -m benchmarks.matching.fit` prints them.
likeness:
  bias: -7.4
  site: 1.0
  frames_differ: -1.5
  names: 2.1
  shape: 1.6
  locations: 2.1
  places: 1.1
  messages_differ: -1.7
  kinds_differ: -2.6
  quoted: 3.9
  text: 0.2
  title: 2.9
  embedding: 2.8
  time: 4.0

# Whether a pair with evidence is one crash, by those and by `Pair.clues`. `python -m benchmarks.matching.confidence`
# prints them.
clues:
  bias: -1.9
  similarity: 0.4
  time: 1.7
  embedding: 1.4
  names: 1.5
  places: 0.4
  frames_differ: -2.0
  messages_differ: -1.7
  site: 0.2
  check: 2.0
  slip: 0.8
  generic: -0.9
  missing_module: -0.4
  secondary: -0.6
  illustration: -1.3
  no_stack: -0.4
  releases_differ: -1.0
