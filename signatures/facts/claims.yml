# The kinds of claim, in the order of precedence: a claim may depend on, or yield to, only those that come before it.
#
#   switch    The key under `say:` in the settings that switches the kind off.
#   most      How many claims of the kind one reply may hold.
#   template  The file in `bot/render/templates/` that puts it into words.
#   section   The entry of `sections` to which that text is added. The default is the template's name.
#   folded    The claim is added to a reply that is made anyway, and starts no comment by itself.
#   cheaper   How many times less a needless claim of the kind costs than others do. Above 1 it lowers the kind's floor.
#   weights   A logistic model of the chance that a maintainer welcomes the claim, over its features.
#             `python -m benchmarks.claims.fit` writes this line. A kind without it is held, unless it has an authority.
known:
  switch: known_crashes
  most: 5
  template: known
  weights: {bias: 1.17, environment: -1.29, explains: -1.05, located: 1.33, near_miss: -2.58, one_bug: 1.62, symptom: -0.45, trace: 0.51}
same:
  switch: matches
  most: 1
  template: duplicates
  weights: &same {bias: -1.46, contradicted: -0.2, embedding: 1.16, evidence: 0.66, fixed_long_ago: -1.5, generic: 0.4, in_project: -0.6, known_bug: 3.35, known_problem: -0.89, likeness: 0.63, misuse: -2.0, names_differ: -0.34, recent_copy: 1.68, rivals: -0.44, same_instructions: 2.2, shared_frames: 0.14, stale: -1.21, title: 1.03, titles: 0.89, unproven: -3.0}
release:
  switch: matches
  most: 1
  template: duplicates
elsewhere:
  switch: matches
  most: 1
  template: elsewhere
  section: duplicates
  weights: *same
answer:
  switch: matches
  most: 2
  template: answer
  section: duplicates
  cheaper: 0.7
  weights: {bias: 1.48, abandoned: -0.35, advice: -0.35, age: -0.55, cause: -0.73, closing: 0.6, concrete: 0.54, confirmed: 0.2, cure: 0.79, doubt: -0.15, errand: -0.75, failure: 0.25, fixed: 0.45, goes_on: -0.12, length: -0.29, maintainer: -0.32, no_offer: -1.12, old_fix: -0.84, open: -0.95, output: -1.01, question: -0.67, refuted: -0.67, reporter: 0.2, stranger: -0.23, talk: -0.98, thanked: 0.82, thumbs: 1.5, vouched: 0.3, workaround: 0.78}
note:
  switch: notes
  most: 9
  template: notes
  weights: {bias: -0.03, checked: 2.5, trace: 0.43}
library:
  switch: hints
  most: 1
  template: notes
backtrace:
  switch: requests
  most: 1
  template: requests
  cheaper: 4
  weights: {bias: -0.98, asks: 1.38, beside_fix: 2.0, debugged: -0.81, diagnosis: -0.44, edge_value: -1.05, native_trace: -0.39, picture: -0.19, plain_signal: -0.65, printed: 0.66, ready_to_paste: 0.39}
symbols:
  switch: requests
  most: 1
  template: symbols
  section: requests
request:
  switch: requests
  most: 2
  template: requests
  weights: {bias: 0.13}
source:
  switch: source
  most: 1
  template: source
  section: requests
  folded: true
