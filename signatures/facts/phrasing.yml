# Patterns for the words around a crash. Each is a regular expression in pieces, which are joined as they stand.

# A title's tag for a wish or a task.
request-tag:
  - '(?i)^\W*(?:feat(?:ure)?(?: ?request)?|fr|rfc|proposal|suggestion|enhancement|idea|docs?|documentation|tracking'
  - '|meta|epic|task)\s*[\]:)(-]|\bfeature[ -]request\b|\btracking issue\b'

# The start of a title that asks for something.
imperative:
  - '(?i)(?:\[[^\]]*\]\s*|[\w ]{1,20}: )?(?:please )?(?:add|allow|support|implement|provide|expose|document|introduce'
  - '|consider|enable|improve|offer|integrate|make it possible|ability to|option to|should we|would it be'
  - '|raise|throw|catch|handle|rename|deprecate|better|clearer|turn on|use(?! after))\b'

# "Add button crashes the app" only starts like a wish.
complaint:
  - '(?i)(?<! for )(?<! of )(?<! on )(?<! from )(?<! about )(?<! native )'
  - '\b(?:crash(?:es|ed)|segfaults|panics|causes|fails|failed|raises|throws|results in|leads to)\b'

# A heading of a form for wishes.
request-heading:
  - '(?m)^\W{0,8}(?:suggestion|proposal|feature request|the feature, motivation|is your feature request'
  - '|describe the (?:solution|feature))\b'

# A native fault, in lower case.
fault:
  - '\bseg(?:ment(?:ation)?)?[ _-]?(?:fault(?:s|ed|ing)?|violation|error)\b|\bsig(?:segv|abrt|bus|ill|fpe|kill)\b'
  - '|\bsegv\b|\bbus error'
  - '|\billegal (?:hardware )?instruction|\baccess[ _]violation|\bexc_bad_access'
  - '|\b(?:0x)?c0000(?:005|0fd|374|409|01d)\b|\bfloating point exception'
  - '|\bcore[ -]?dump(?:ed|s\b(?= (?:when|on|in|at|with|after)))|\bdump(?:s|ed) core\b'

# Any crash, in lower case.
crash:
  - '\bcrash(?:es|ed|ing)\b|\bpanic(?:s|ked|king)\b(?! *\()|\boom.?killed'
  - '|\b(?:an?|the|this|same|following|random|hard|app|application) crash\b'
  - '(?! (?:report|log|dump|hand|course|test|recov|analy))'
  - '|\b(?:will|and|to|it|app) crash\b(?! (?:report|log|dump))|\b(?:kernel|worker|process) (?:has )?(?:died|dies)\b'
  - '|\b(?:process|program|script|job|training|server|worker|container|pod|app) (?:\w+ ){0,2}?'
  - '(?:gets?|got|getting|being|was|is) (?:\w+ly )?killed\b(?! (?:by (?:me|the user)|with|via|using|manually'
  - '|externally))'
  - '|\b(?:kernel|runtime|session) (?:(?:just|always|\w+ly) )?'
  - '(?:keeps (?:dying|restarting)|restarts (?:itself|automatically|when|every|each|with))'
  - '|崩溃|崩潰|闪退|クラッシュ|크래시|\babst[uü]rz|\bstürzt\b|вылета|\bкраш'

# Plain words, and no pattern. Only the lines of prose that hold one are searched for `fault` and `crash`.
clues: [seg, sigab, sigbu, sigil, sigfp, sigki, bus error, 'illegal ', violation, exc_bad, c0000, dump, crash, panick,
        panics, killed, ' die', ' dying', ' restart', 崩, 闪退, クラッシュ, 크래시, stürz, absturz, вылета, краш]

# Words that tell of a crash only in a title.
crash-in-title:
  - '(?<!anti-)\bcrash\b(?![ -](?:report(?:er|ing|s)|logging|hand|course|test|recov|analy|safe|consist))'
  - '|(?<!should )\bpanic(?=:| (?:in|on|when|at|while|with|during|after|if|from|due)\b|$)|\baborts\b'
  - '|\b(?:unhandled|uncaught|fatal) exception'
  - '|\binternal compiler error|\bstack ?overflow\b(?!\.| (?:question|answer))|\bassertion fail|\bforce[ -]close'

# Beside these, a title's exception was raised.
raised:
  - '(?i)\b(?:when|while|on|in|after|during|with|at|if|from|raise[sd]|throws?|thrown|gives?|causes?|get(?:ting)?'
  - '|unexpected)\b'

# Just before the word, these make it something that did not happen.
unreal:
  - '(?:\b(?:no|not|never|without|cannot|avoids?|avoiding|prevents?|preventing|would|could|might|may|should'
  - '|instead of|rather than|in case(?: of)?|used to)'
  - '|n[o''’]t)\b(?: [\w''’]+){0,3} $'

# These make it a crash in general: "if a worker crashes", "a handler for segfaults", "restart after a crash".
general:
  - '\b(?:(?:if|unless|whether) (?:an?|the|it|some\w*|your?)(?: \w+){0,2}|(?:when|whenever|after) an?(?: \w+){0,2}'
  - '|about|against|upon|on|after|event of|catch(?:ing)?|handl(?:e|ing)|detect(?:ing)?|diagnos(?:e|ing)'
  - '|surviv(?:e|ing)) $'

# A wish in the prose.
wish:
  - '\b(?:would|''d) (?:be (?:\w+ )?(?:nice|great|good|useful|helpful|cool)|like to (?:have|see|propose|request))\b'

# A hang.
hang:
  - '\b(?:hang(?:s|ing)?|hung|dead-?lock(?:s|ed)?|stuck|freez(?:es?|ing)|frozen?|stalls?'
  - '|never (?:returns|finishes)|unresponsive)\b|卡住|卡死'

# A line of code that holds a message:  if "CUDA out of memory" in str(error):
in-code:
  - '^\W{0,8}(?:if|elif|assert|raise|except|print|with|grep|return)\b.*["'']|["'']\s+(?:not\s+)?in\s+(?:str\(|e\w*\b)'
  - '|^\s*\w+\s*\+?=\s*[(\[]?f?["'']|\.(?:contains|includes|search|match|startswith)\('

# A person's words before a message.
personal:
  - '(?i)\b(?:i|we|my|our|me|it|its|this|that|the|a|an|there|they|get|gets|got|see|saw|unlike|similar|no|not|after)\b'

# What a sentence says before a message, to set it aside.
aside-before:
  - '(?i)\b(?:unlike|similar to|different from|unrelated to|instead of|rather than|no longer|used to|previously'
  - '|earlier|at first|originally|initially|ruled out|to avoid|to prevent|such as|for example|e\.g\.'
  - '|(?:fixed|solved|resolved|worked around|got past|got rid of|fixing|solving)(?: the| an?| my)?\W*$'
  - '|(?:not|n''t|never|no|without)(?: (?:a|an|the|any|same|as|usual|known|about|see|seen|get|got|getting|have|hit'
  - '|show|shows|print|prints|say|says|related|to|like|look|sign|of|message|error|issue|problem|caused|by))*\W*$)'

# The same, after it.
aside-after:
  - '(?i)\b(?:(?:is|was|are|were|now|already|since|been) (?:gone|fixed|solved|resolved|unrelated|harmless)|went away'
  - '|(?:I|we) (?:have |had )?(?:fixed|solved|resolved)|no longer (?:appears|happens|occurs|shows)|any ?more'
  - '|(?:never|does not|doesn''t) (?:appears?|shows?)|(?:a )?(?:different|separate) (?:issue|problem|bug))\b'

# Words that a shell, a launcher or a handler prints for any crash by a signal.
any-signal:
  - '(?i)segmentation|segfault|core dumped|\bsignal\b|\bSIG[A-Z]{3,4}\b|exit ?(?:code|status)|access violation'
  - '|bus error|illegal (?:hardware )?instruction|^\W*(?:aborted|abort trap|killed)|error: aborted|address|EXC_[A-Z]'

# A runtime's stock messages. They identify a crash only with frames beside them, or with much more text.
stock-message:
  - '(?i)NoneType|object is not|codec can''t|nil pointer|null (?:pointer|object) |out of (?:range|bounds|memory)'
  - '|No such file|Permission denied|invalid literal|division by zero|recursion depth|values to unpack|unwrap\(\)'
  - '|\(\): invalid|double free|of (?:undefined|null)|Object reference not set|Connection re|timed out'

# A line that reports a signal and no cause:  Aborted (core dumped)    zsh: abort  ./app    Segmentation fault: 11
bare-signal:
  - '(?i)segmentation fault|core dumped|\babort(?:ed| trap|  )|signal:? sig(?:abrt|segv)|bus error|iot instruction'
  - '|terminat\w+ (?:called|with uncaught|due to uncaught)|stack overflow|overflowed its stack'
  # A helper that aborts for all of its callers, once it has printed why.
  - '|:\d+: (?:!\"[\w ]{0,12}error\"|[\w ]{0,12}error$)'

# What a debugger that the dying program started prints between its last words and the signal.
debugger-chatter:
  - '(?i)\[(?:New |Inferior|Thread debugging)|Using host libthread|0x[0-9a-f]+ in |\d+\s.*No such file|warning: '
  - '|.*(?:ptrace|attach to process)|again as the root|No stack\.|The program is not being run'

# A line that a person wrote, or a command.
written-line:
  - '(?i)^(?:i|we|it|my|this|when|if|but|and|then|however|after|here|also|please)\b|\b(?:i|my)\b|^[#*>-] |:$'
  - '|^\S*[$%] |^\./\S+ -|^python[\d.]* '

# A title that asks for a better error: "Confusing error when the file is missing", "Show which rank failed".
about-the-message:
  - '(?i)\b(?:confusing|misleading|unclear|unhelpful|uninformative|cryptic|obscure|better|clearer|nicer|friendlier'
  - '|improve[ds]?)\b.{0,40}\b(?:errors?|messages?|warnings?|hints?|diagnostics?)\b'
  - '|\b(?:error|warning) (?:message|output)s?\b.{0,60}\b(?:should|could|confusing|misleading|unclear|unhelpful)\b'
  - '|^\W*(?:show|display|print|report|suggest|hint|warn|explain)\b (?:a|an|the|which|why|when|if|about|that|users?)\b'
  - '|\b(?:swallows?|hides?|(?:does not|doesn''t) (?:report|show|print))\b'
  - '.{0,30}\b(?:errors?|faults?|segfaults?|signals?)\b'
  - '|\bhandling (?:of )?signals?\b|\bsignal handling\b'

# Words beside a version, in lower case, which say that it works.
version-works:
  - '\b(?:works?|worked|working|fine|ok(?:ay)?|passes|succeeds|no (?:problem|issue|error|crash)s?'
  - '|is (?:available|required|needed)'
  - '|(?:fix|solv|resolv)e[sd] (?:it|this|the))\b|(?:not|n''t) (?:happen|occur|crash|reproduce|affected|have this)'

# These take that back.
version-does-not-work:
  - '(?:\bnot|n''t|\bno longer|\bstop(?:s|ped)?|\bnever|\bfails? to|\bcannot) (?:\w+ )?work\w*'

# Words before a version which say that it is needed or was left. After one, as in "2.1 supports", they do not count.
version-wanted:
  - '\b(?:downgrad\w+|revert\w*|roll\w* back|last|previous(?:ly)?|e\.g|for example|requires?|required|needs?'
  - '|depends?|supports?'
  - '|supported|compatible|at least|minimum|fixed in|latest is|should|expected|uninstall\w*|deprecat\w+|removed in'
  - '|added in|please|try|wants?'
  - '|prior to|before|compiled (?:using|against))\b'

# What follows a number that is a bound, a quantity, or a version which the machine lacks.
after-a-bound:
  - '\+(?!\w)|\.[x*]| (?:or|and) (?:later|newer|above|higher|earlier|older|below|up)\b|%| ?[GMK]i?B\b|s\b'
  - '|[''`’\"]* (?:is )?(?:not found|missing)'

# Words beside a pinned version which say that it is not the one that crashed.
pin-works:
  - '(?i)(?<!not )(?<!n''t )\b(?:works?|worked|fine|fixe[sd]|solve[sd]|no problem|(?:down|up)grad\w+)\b'

# The reporter knows why a name is missing, and only the releases would be news.
missing-name-diagnosed:
  - '(?i)\b(?:(?:was|were|been|got|is) (?:removed|renamed|moved|dropped)|now call(?:s|ed)|no longer (?:exists|has)'
  - '|downgrading|workaround)\b'

# Words that announce a stack in no known format.
stack-heading:
  - '(?i)(?:stack[ _-]?(?:trace|dump|frames?|text)|back[ _-]?trace|trace[ _-]?back|call[ _-]?(?:stack|trace)'
  - '|^debugger entered|^stack (?:begin|frame is))'
  - '(?![\w=])(?<!display a backtrace)(?<!verbose backtrace)'

# A line that looks a little like a frame: source code, a compiler's message, a thread's heading or a link.
no-frame:
  - ' => |[;{]$|^[^(]* = |^\$ |included from|\.mk:\d|^(?:Current t|T)hread |^(?:return|def|if|for|import) '
  - '|\b(?:warning|error'
  - '|note)\b ?:'
  - '|https?://\S+$(?<!\d)(?<!\))'

# An internal compiler error or a null pointer exception, in a title.
crash-acronym:
  - '\bICEs?\b(?! (?:[Cc]andidate|[Ss]erver|[Cc]onnection|[Rr]estart))|\bNPE\b'

# A line of an issue form, in lower case: a tick box, or what to attach if it crashes.
instruction:
  - '^\W*(?:\[[ xX]\]|(?:if|for|in case)\b.{0,200}\b(?:please|attach|include|provide|paste)\b)'

# The name of a function that frees something.
freeing-function:
  - '(?i)::~|delete|destroy|(?<![a-z])(?:free|unref|release)'
