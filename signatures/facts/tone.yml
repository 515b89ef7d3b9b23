# What a reporter's own words show, as features of claims. Each is a pattern for the title, the prose or the whole text.

# The reporter is stuck, and asks.
asks:
  prose: '(?i)\?|\bhelp\b|\bany (?:idea|suggest|advice)|\bthanks?\b'
# The title names the value that sets the crash off, which mostly explains it.
edge_value:
  title: '(?i)\b(?:zero|negative|empty|huge|large|too (?:long|big|many)|missing|none|nan|invalid|undefined|non-?exist\w*)\b|[ =]-?0\b(?!\.)'
# The reporter speaks as someone who has read the code.
diagnosis:
  title: &diagnosis '(?i)\b(?:null\w*|dangling|uninitiali[sz]ed|pointers?|deref\w*|overflow\w*|divi\w+ by zero|out.of.bounds|misaligned|patch|pull request|fix(?:es|ed)?)\b'
  prose: *diagnosis
# The reporter has used a debugger.
debugged:
  title: &debugged '(?i)\b(?:gdb|lldb|debugger|valgrind|back ?trace)\b'
  prose: *debugged
# The reporter offers an explanation.
explains:
  prose: '(?i)\b(?:because|due to|caused by|seems|I think|suspect|workaround)\b'
# The report has the line that a shell or a launcher prints when a process dies, and does not only speak of a crash.
printed:
  text: '(?imx) \b(?:segmentation\ fault|bus\ error|illegal\ instruction|aborted)(?:\ +\(core\ dumped\)|:\ ?\d+|\ {2}|[\ \t]*$)
    | \bexitcode\ *[:=]\ ?-(?:4|6|7|11|SIG[A-Z]+)\b | \bexited\ on\ signal\ \d'
