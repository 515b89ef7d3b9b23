# What quoting, CI, containers, launchers and loggers put before each line. Several prefixes may follow each other.
# An unlisted one is learned from the lines on which a landmark of formats.yml follows it.
#
# Each entry is a pattern without groups, in which {name} stands for one of the parts. None may start with a
# capitalised word other than a month, or with a list's bullet.

parts:
  time: '\d\d?:\d\d:\d\d(?:[.,:]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| [AP]M| UTC)?'
  stamp: '(?:(?:\d{4}[-/])?\d\d[-/]\d\d[T _-])?{time}'
  level: '(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL|SEVERE)'

# These name the process that printed the line, so that each one's lines can be brought together.
process:
  - '\[(?:rank|default|trainer) ?\d+\]:'  # [rank0]:
  - '\[\d+,\d+\]<std(?:err|out)>:|\[\d+\]<std(?:err|out)>:'  # [1,12]<stderr>:
  - '\[[\w.-]{1,80} *:\d{2,8} *(?::\d+ *:\d+ *)?\](?= |$)'  # [node2:133017]  [node1:5377 :0:10263]
  - '\((?:[\w.:]{1,80} ){0,3}pid=\d+(?:, ip=[\d.]+)?\)'  # (RayWorker pid=1768, ip=192.0.2.27)
  - '==\d+=='  # Valgrind and the sanitizers
  - '[a-z][\w.-]{0,80}[-_]\d+ +\|'  # web-1  |
  - '\[pod/[^\]\s]{1,200}\]'

other:
  - '>(?:\s*>){0,9}'
  - '`(?=[^`]*+$)'  # opens a span of several lines
  - '(?:{stamp}:? +(?:\d+-\d+/\S+ +)?)?[VDIWEFA]/[\w.$ -]{1,40}?(?:\( *\d+\))?:(?= |\t|$)'  # E/Tag( 123):
  - '{stamp} +\d+ +\d+ [VDIWEFA] [^:]{1,40}:'  # 01-02 03:04:05.678  123  456 F DEBUG   :
  # A line of the level F keeps its prefix, which has the place of the check that failed.
  - '\[?[IWE]\d{3,8} {time} +(?:\d+ )?[\w./-]{1,200}:\d+\]'  # E0909 14:03:50.013 2257 api.py:833]
  - '\[{stamp} [A-Z] \d+ \d+\](?: \(\w+\))?(?: [\w.]+:\d+:(?! +Check f))?'  # [18:55:27,600 E 1768 1803] log.cc:361:
  - '{level} {stamp} \[?[\w./]{1,100}:\d+\]'  # ERROR 05-12 10:00:01 [core.py:387]
  - '[A-Z][a-z]{2} [ \d]?\d {time} \S{1,80} [^\s:]{1,80}(?: <\w+>)?:'  # Jan  2 03:04:05 host app[12]:
  - '\[{stamp}(?: [\w ]{1,20})?\]:?|{stamp}(?: std(?:err|out) [FP])?:?(?=\s|$)'
  - '\[{level} ?\](?: ?:)?'
  - '\[ *\d+\.\d{6}\]'  # dmesg
  - '#\d{1,3} \d+\.\d{1,3}(?= |$)'  # docker build
  - '\[std(?:err|out)\](?= )|##\[error\]|remote:|\(EE\)'

# What else a logger writes before a frame in no known format: anything before `#3`, groups in brackets with a time, or
# words up to a level. This one is a single pattern in pieces.
before-a-frame:
  - '.{8,250}?[\]>:|] +(?=#\d{1,3}[: ])'
  - '|(?=.{0,40}\d:\d\d)(?:\[(?!\d{1,3}\]|0x)[^\[\]]{1,200}+\]:? *+){1,6}+(?:[\w.]+: )?'
  - '|.{0,100}?(?:\b(?:ERROR|FATAL|CRITICAL|SEVERE)\b|[<\[](?i:error|err|fatal|critical|crit)[>\]])[\]:'
  - '| -]*+(?:[\w.]+: +)?'
