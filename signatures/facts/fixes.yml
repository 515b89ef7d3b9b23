# Phrases for reading a maintainer's comment on a fix. All lists but the last hold regular expressions, in any case.

# In its sentence, "fixed in 1.4.2" is a question, a guess or about something else.
doubt:
  - \?|n't\b
  - \b(?:not|never|if|whether|may|might|maybe|perhaps|probably|possibly|hope\w*|thought|think|seems?|supposed\w*)\b
  - \b(?:but|partial\w*|partly|similar|another|other|different|upstream|revert\w*)\b

# The sentence takes a fix back.
denial:
  # This is not fixed in 1.4.2. That didn't fully solve it.
  - '(?:\bnot|n''t|\bnever|\bno longer|\bonly partly|\bonly partially)(?: \w+){0,2}? (?:fix(?:ed)?|(?:re)?solved?)\b'
  # That did not help. The fix didn't make it into 1.4.2. It is not in 1.4.2.
  - '\b(?:fix|patch|change|that|it|this) (?:did|does|has|is|was)(?: not|n''t)(?: \w+)? (?:help|work|ma[dk]e it|land|ship|include|enough|in (?=v?\d))'
  # It still crashes on 1.4.2. I can still reproduce it.
  - \bstill (?:\w+ )?(?:crash|happen|occur|fail|repro|broken|present|there|affect|see|get|an issue|a problem)
  # The fix has been reverted. We had to revert it.
  - '\b(?:fix|patch|change) (?:\w+ ){1,3}(?:reverted|incomplete|backed out)|\b(?:we|I)(?: had to|''ve| have)? revert'
  # Sorry, I meant 1.4.3.
  - \bI (?:meant|was wrong|was mistaken|spoke too soon)\b|\bscratch that\b

# A denial is none in such a sentence, as in "Please reopen if it still crashes".
condition:
  - \?|\b(?:if|whether|unless|in case|anyone|whoever|should (?:it|you|this))\b

# The comment says that the release can be had, so the lack of a tag proves nothing...
is_out:
  - \b(?:released|shipped|published|available|is out|out now|on (?:pypi|npm|conda)|upgrade|update|latest)\b
# ...unless it speaks of the future.
is_coming:
  - \b(?:will|next|upcoming|soon|once|when|yet|to be)\b

# The comment lays the fault on other software. A group holds that software's name.
blame:
  # a numpy bug
  - \b(?:an?|known) ([a-z][\w.+-]*) (?:bug|issue|problem|regression)\b
  # numpy's bug, on the torch side
  - \b([a-z][\w.+-]*)(?:'s (?:bug|fault)| side\b)
  # a bug in Qt, caused by glibc, update pillow. A function, a path and a version are no such names.
  - '\b(?:(?:bug|issue|problem|regression) (?:is |was |lies )?(?:in|of|with|from)|caused by|comes from|reported (?:this |it )?to|(?:upgrad|downgrad|updat)(?:e|ing)(?: your)?) (?:to )?(?!v\d)([a-z][\w+-]*+)(?![(/]|\.\w)'
  # Pillow has fixed it
  - '^([a-z][\w+-]*)(?: has| have)? fixed (?:it|this|that)\b'
  # they fixed it
  - \b(?:they(?:'ve| have)? (?:\w+ )?fixed|their|upstream|third.party|not (?:a bug )?(?:in )?ours?)\b

# In "a WORD bug", "a bug in WORD" or "update WORD", these name no other software. Any word that is not here may, and the
# comment's "fixed in 1.4.2" is then not taken for a release of the project.
no_package: [
  a, an, the, this, that, these, those, it, its, my, our, your, one, some, any, both, each, all, i, we, you, us,
  to, and, or, from, for, in, "on", with, now, again, please, first, how, what, which, when, where,
  known, real, old, older, new, newer, recent, nasty, small, minor, major, simple, silly, genuine, valid, actual, rare,
  common, serious, obvious, subtle, longstanding, long-standing, duplicate, same, previous, earlier, latest, current,
  version, versions, release, releases, main, master, trunk, code, build, packaging, caching, parsing, encoding,
  threading, timing, locking, loading, logging, rendering, memory, race, concurrency, compatibility, performance,
  config, configuration, just, already, finally, internal, regression, typo, missing, wrong, bad,
]
