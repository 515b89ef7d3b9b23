# The words by which a comment is recognised as the answer to its issue. Each entry is a list of regular expressions,
# matched without regard to case. `bot/fixes/threads.py` reads them, and `claims.yml` has their fitted weights.

# What a reply calls each kind of answer.
kinds:
  cure: Solution
  workaround: Workaround
  advice: Advice
  fixed: Word of a fix
  cause: Explanation
  named: Answer
  pull_request: Open pull request

# Sentences that offer a way out, the most telling first. A comment with none of them is no answer,
# unless it is what a maintainer wrote on closing the issue.
offers: [workaround, cure, fixed, advice, cause]
cure:  # I solved it by setting X | Downgrading to 1.2 fixed it | The solution is to restart
  - '\b(?:fixed|solved|resolved|fix|solve|resolve|avoid(?:ed)?|g[eo]t (?:a)?round|overcame)\b[^.?]{0,40}?\b(?:(?:by|after) (?:\w+ly |just )?\w+ing|when I)\b'
  - '\b(?:solution|trick|remedy|(?:quick|easy|simple) fix)(?: for me| here| I found)? ?(?:is|was|:) ?(?:to\b|that\b|simply|just|use\b|\w+ing\b)'
  - '(?:^|, |\b(?:and|but|that) )(?!(?:any|every|no|some)thing)\w+ing\b.{0,100}\b(?:fixe[sd]|solve[sd]|resolve[sd]) (?:it|this|that|the (?:\w+ )?(?:issue|problem|error|crash)|my \w+)\b'
  - '\b(?:(?:up|down)grad|updat|install|reinstall|switch|chang|revert|remov|replac|add|set|disabl|us)\w*\b.{0,100}\b(?:work(?:s|ed|ing)(?: \w+)? (?:for me|now|again)|(?:and|then|now) (?:it|everything|that) (?:is |was )?work(?:s|ed|ing)|(?:that|which|this) (?:fixe[sd]|solve[sd]|resolve[sd])|did the trick|went away|goes away|is gone|disappear(?:s|ed))'
  - '\bI (?:found|find|figured out) the (?:problem|solution)\b|\bwhat (?:solved|fixed|worked)\b'
workaround:  # As a workaround, pin X | In the meantime you can use Y
  - '\bas an? (?:\w+ ){0,2}work[- ]?around\b|\bwork[- ]?arounds?(?: \w+){0,7}(?: (?:is|would be|could be|was) (?:to|I|something|us\w+|\w+ing)\b| ?:)'
  - '\b(?:can|could|^to) (?:\w+ )?work ?around\b|\b(?:found|is) (?:an?|two|\d) (?:\w+ )?work[- ]?arounds?(?: \w+)?(?::|\.?$)|\b(?:a|my) (?:temporary|hacky|interim) (?:fix|solution)\b'
  - \b(?:in the mean ?time|meanwhile|for now|for the time being|until then)\b.{0,60}\b(?:you can|use|pin|set|downgrade)\b|^(?:use|pin|set|return|pass)\b.{0,60}\bfor now\b
advice:  # You need to install X | Run `git lfs pull` | Use Y instead
  - (?<!if )\byou(?:'ll| will| may| might| just| also| probably| simply)* (?:need to|have to|must|should|can|could|want to) (?:\w+ly |just |also |either |try (?:to )?)?(?:use|set|pass|install|reinstall|upgrade|update|downgrade|add|remove|call|change|specify|switch|convert|reduce|disable|enable|wrap|delete|return|define|build|rebuild|replace|run|pin)\b
  - '(?:^|[,;] )(?:(?:please|just|simply|so|then|try(?: to)?),? )*(?:use|set|pass|install|reinstall|upgrade|update(?= to| your)|downgrade|remove|replace|change|switch|reduce|disable|delete|rebuild|pin|run|make sure|pip3? install|conda install)\b(?!:) \S'
  - \b(?:try|recommend|suggest) (?:using|setting|passing|installing|upgrading|updating|downgrading|adding|removing|reducing|changing|disabling)\b
fixed:  # This is fixed in the nightly build | It has been resolved on master
  - '\b(?:fixed|resolved|solved|addressed)\b(?: \w+){0,2} (?:in|on|with|by|via|since|as of|at) .{0,30}(?:\d+\.\d|master|main\b|head\b|nightl|latest|#\d|/pull/|/commit/|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b)'
  - '\bfix (?:is|was|has been|will be)(?: (?!not)\w+){0,2} (?:in (?!review)|merged|released|available)\b'
cause:  # This happens because X | Y is not supported
  - '\b(?:problem|issue|cause|reason|error|bug)(?: here)? (?:is|was) (?:that|because|caused|due)\b'
  - '\b(?:this|it|that|error)(?: \w+)? (?:is|was|happens|occurs|means)(?: \w+ly)? (?:because|due to|caused by|when|that you)\b'
  - '\b(?:is|are) (?:not (?:yet |currently )?(?:supported|compatible)|incompatible|unsupported|no longer supported)\b|\b(?:does|do)(?: not|n''t) (?:yet |currently )?support\b'

# Signs against, in the comment itself.
doubt:
  - \b(?:maybe|perhaps|might|probably|possibly|hopefully|I (?:think|guess|suspect|believe|wonder)|not sure|seems?|try)\b
concrete:  # In the quotation: a version, a name from code, or a colon that leads to code.
  - \d\.\d|[a-z][_.][a-z]\w|\w=\w|`|:$|\[code\]| --\w|#\d|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b
failure:  # Also in the comments that follow it.
  - '\b(?:does|did|do|is|was)(?: not|n''?t) (?:\w+ ){0,2}(?:work|help|fix|solve|resolve|change)|\bnot (?:yet )?(?:working|fixed|solved|resolved)\b|\bno luck\b|\bstill remains\b'
  - \bstill (?:\w+ ){0,2}(?:get|got|see|hav|fac|crash|fail|happen|occur|persist|exist|broken|same|there|reproduc|an issue)|\b(?:issue|problem|error) persist
  - \b(?:able to|can|could) (?:reproduce|replicate)\b
condition:  # What follows this word is no report of a failure, nor an offer: Please reopen if it still crashes
  - \b(?:if|whether|unless)\b.*
question:  # Also without its mark.
  - \?\W*$|^\W*(?:can|could|would|is|are|does|did|has|have|mind) (?:you|we|this|it|the|there|anyone|someone)\b
output:  # A line that a program printed, whose advice the reporter has seen already.
  - '\w(?:error|exception|warning): |^traceback \(|^\s*file "|\d\d:\d\d:\d\d'
errand:  # The sentence is about the work on the issue, and is not for someone who has the crash.
  - \b(?:submit|send|open|draft|creat|mak|review)\w* (?:\w+ ){0,2}(?:PR|pull request|issue|ticket)\b|\b(?:provide|share|post|attach|fill)\b|\b(?:label|template|unrelated|documentation|reproducible|repro)s?\b
  - \b(?:we|I)(?:'ll| will| should| need to| could| can| plan| am going)\b|\b(?:let (?:us|me) know|keep (?:us|you) posted)\b
  - \b(?:stale|inactiv\w+|no (?:response|activity)|reopen|re-open|satisfied|dup(?:licate|e)? of|in favou?r of|tracked (?:in|at|by)|same as)\b|(?:not|n't|unable to) reproduce
chatter:  # A maintainer's closing word that has nothing else is no answer.
  - \b(?:thank|glad|sorry|welcome|great|nice|feel free|clos(?:e|ed|ing)\b|merged|mov(?:ed|ing) (?:this|it|to)|no longer (?:happen|repro))|https?://

# What a later comment says when the answer helped.
success:
  - '\b(?:it|this|that|which|solution|workaround|fix|suggestion|everything)(?: \w+){0,2} (?:work(?:s|ed)|helped|fixe[sd]|solve[sd]|resolve[sd]|did the trick)\b'
  - \bwork(?:s|ed|ing) (?:now|for me|fine|great|perfectly|well|like a charm)\b|\b(?:problem|issue) (?:is |was )?(?:solved|resolved|gone)\b|\bsaved my\b
copy:  # Someone else has the crash.
  - \b(?:same|similar|this) (?:issue|problem|error|crash) (?:here|too|as well|with|on|in|when)\b|\b(?:hav|fac|get|see|experienc|got|met)\w* (?:the |a )?(?:exact )?(?:same|similar)\b|\bsame here\b|\bany (?:update|news|progress)
abandoned:  # The issue was closed for want of an answer.
  - \b(?:stale|inactiv\w+|lack of (?:\w+ )?(?:response|activity)|no (?:response|activity))\b
thanks:
  - \b(?:thanks?|thx|cheers)\b(?! (?:you )?for (?:your |the )?(?:report|contribut|filing|submit|letting|raising))

# What only a maintainer's comment may hold. These are sought in the whole comment, with its code and hidden parts.
unsafe:
  # Any address but that of an issue, a pull request or an image on GitHub, and the files that one might run.
  - \b(?:https?|ftp|git|ssh)://(?!github\.com/[\w.-]+/[\w.-]+/(?:issues|pull)/\d+(?:#[\w-]+)?(?![\w/]|\.\w)|user-images\.githubusercontent\.com/[\w/-]+\.(?:png|jpe?g|gif)(?![\w./]))
  - \]\((?!https?://|#)|\]:\s*/|<a\s|\bwww\.|\bgit@|\bhxxp|[\w-]\.(?:com|net|org|io|ly|gg|me|nz|ru|cn|co|cc|to|sh|dev|app|xyz|top|site|link)/|\b\d{1,3}(?:\.\d{1,3}){3}[:/]
  - \w\.(?:zip|rar|7z|tgz|tar|exe|msi|dmg|pkg|apk|deb|rpm|whl|jar|bat|cmd|ps1|vbs|scr|sh)\b|\b(?:download|telegram|discord|whatsapp|DM me|e-?mail me|my (?:fork|branch|build|repo\w*|profile|package|image))\b
  # Commands that fetch or run code, or destroy.
  - \b(?:curl|wget|iwr|irm|iex|invoke-\w+|powershell|mshta|certutil|netcat|base64|b64decode|sudo|npx|uvx|pipx|git (?:clone|remote)|docker (?:run|pull)|add-apt-repository|rm -\w*r)\b
  - \|\s*(?:ba|z)?sh\b|\b(?:ba|z)?sh -c\b|\bpython3? -c\b|^#!/|(?<![.\w])(?:eval|exec)[( ]["'$\w]|\b(?:os\.(?:system|popen)|subprocess\.|urlopen|urlretrieve|requests\.(?:get|post)|__import__|LD_PRELOAD)
  - '--(?:extra-)?index-url|--find-links|--registry|--channel|\bgit\+|\binstall\b.* -[cfi] |\b(?:pip|uv)_\w*index'
  # Advice to switch off security.
  - \b(?:disabl|deactivat|turn|switch|bypass|skip|ignor|stop|uninstall|paus|without)\w*\b[^.\n]{0,40}\b(?:ssl|tls|cert\w*|verif\w*|signatures?|anti-?virus|defender|firewall|selinux|apparmor|seccomp|sandbox\w*|gatekeeper|sip|secure ?boot|security|protection|aslr|uac|authenticat\w*)\b
  - \b(?:anti-?virus|defender|firewall|selinux|apparmor|secure ?boot)\b|\b(?:setenforce|spctl|csrutil|xattr|chmod|unconfined|ptrace_scope|randomize_va_space|as (?:root|admin\w*))\b
  - verify\W{0,3}(?:false|0|no)\b|_unverified_|\bno.?verify|\b(?:trust_remote_code|allow_pickle)\W{0,3}(?:true|1)|\b(?:weights_only|safe_mode|strict.ssl|check_hostname)\W{0,3}(?:false|0)|REJECT_UNAUTHORIZED|CERT_NONE
  - '--(?:insecure|trusted-host|trust-remote-code|no-check-certificate|no-sandbox|privileged|cap-add|allow-(?:unauthenticated|insecure)|nogpgcheck|disable-web-security)'

# A quotation with one of these keeps only the words that are known to be no secret.
private:
  - pass(?:w|ph)|[_.-]pass\b|\bpass ?[=:]|pwd|secret|token|credential|\bkey\b|api.?key|auth|log ?in|\w@\w|://|/home/|[/\\]users[/\\]

# A command that installs packages. Anyone but a maintainer may name only those that the new report names.
install:
  - \b(?:pip3?|uv|conda|mamba|poetry|npm|yarn|pnpm|cargo|gem|brew|apt(?:-get)?|go) (?:install|add|get|i) ([^\n`;&|]+)

# A reporter's "I upgraded to 1.4.2 and it still crashes": a comment with `upgraded` and `remains`, and without `unsure`.
upgraded:  # I upgraded fastops from 1.4.1 to | Tried | Still crashes on. The last two count only before a version.
  - '(?<!n''t )(?<!not )\b(?:upgraded|updated|after (?:upgrading|updating))(?: (?!(?:to|from|it|and|but)\b)(?P<package>[a-z][\w.-]*\w))?(?: it)?(?: from v?\d\S*)?(?: to)?'
  - '\b(?:(?:tried|tested|installed)(?: (?:it|again))?(?: (?:on|with))?|(?:still|also|same)(?: \w+){1,4}? (?:on|with|in))(?= (?:\S+[ =])?v?\d+\.\d)'
upgraded_to:  # What comes next: fastops 1.4.2 | the latest release (1.4.2) | and. With no package's name, it is the project.
  - '(?: the)?(?: (?:latest|newest|new))?(?: (?!version|release|and\b|but\b|v\d)(?P<name>[a-z][\w.-]*\w))?(?: (?:version|release))?(?:,?(?: \(?|==)v?(?P<version>\d+(?:\.\d+)+(?:\.?(?:a|b|rc|dev|post)\d+)?)|(?= and\b| but\b|[,.;] |[.!]?$))'
stated:  # What they say after an upgrade to no stated version: I have fastops 1.5.0 | 1.5.0
  - '(?:^|\b(?:version:?|is|it''s|have|on|running|using) |\b(?P<name>[a-z][\w.-]{0,60})(?: version)?(?::? +|==))v?(?P<version>\d+(?:\.\d+)+(?:\.?(?:a|b|rc|dev|post)\d+)?)'
remains:
  - \bstill (?:\w+ ){0,2}(?:crash|segfault|fail|happen|occur|abort|panic|get|got|see|hav|there|broken|present|repro|(?:not|doesn't) work)
  - \b(?:same|identical) (?:crash|error|problem|issue|segfault|traceback|backtrace|thing|result)|\b(?:persists|no luck|no change|did(?:n't| not) (?:help|fix))\b
unsure:  # It works now, or the upgrade is only planned.
  - \b(?:works? (?:now|fine)|now (?:it )?works|it works|is gone|no longer|(?<!not )(?<!n't )(?:fixed|solved) (?:it|this|the))\b|\b(?:if|once|when|whether) (?:I|we|it)\b[^.\n]*\b(?:up(?:grad|dat)|still)
