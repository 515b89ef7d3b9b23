"""Words that unrelated crash reports share, in any repository.

They are the prior for rarity: a tracker with ten issues has not yet shown that `error` says nothing.
A message made of these alone is never evidence.
"""

from bot.extract.facts import table

COMMON_WORDS: frozenset[str] = frozenset(" ".join(table("words")["common"].values()).split())
