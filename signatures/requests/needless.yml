# What makes a request needless. ../README.md explains the format.
format: 1

facts:
  # The project's own tests fail. Whoever tracks that can run them.
  tracked-failure:
    title: '(?i)\bflak(?:y|e|iness)\b|\bfail(?:ing|ed) tests?\b|\bCI\b|\btest failure'
    words: '(?i)https?://\S*(?:jenkins|buildkite|circleci|travis-ci)'
  # The reporter has found the cause or the place.
  cause-stated:
    words: >-
      (?i)\b(?:root|underlying) (?:cause|problem|issue) (?:is|was|seems)\b|\bworking on (?:an? )?(?:\w+ )?fix\b|^\W*root cause\W*$|\b(?:is|was|are) caused by\b|\b(?:the|this) (?:cause|culprit|reason|fix) (?:is|was|seems)\b|\b(?:crash(?:es|ed)?|segfaults?|happens|occurs|fails) because\b|\b(?:traced|tracked|narrowed) (?:it|this|the \w+) (?:down|back|to)\b|\bbisect|\b(?:starting|introduced) (?:in|with|by|from) (?:commit )?`?[0-9a-f]{7}|\b(?:possible|proposed|suggested|simple) fix\b|/blob/\S+#L\d+
    title: '(?i)\bnull(?:ptr| pointer)|\buse.after.free|\binfinite recursion|\bcauses? (?:an? )?seg'
  deliberate:
    text: '\bkill -(?:s )?(?:SIG)?(?:SEGV|ABRT|11|6)\b|\bos\.(?:abort\(\)|kill\(.{0,40}SIG(?:SEGV|ABRT))|\bstring_at\(0\)|raise_signal\(|faulthandler\._sig'
    words: '(?i)\b(?:deliberately|intentionally|on purpose)\b'
  # The compiler died while it built the project.
  compiler-crash:
    text: '\bnvcc error|\b(?:ptxas|cicc|cc1plus)\b.{0,40}(?:died|signal|[Ss]egmentation)|(?:clang|swift)[\w+-]*: error: .{0,40}command failed'
  # The device faulted, and the host's stack shows only who noticed.
  gpu-fault:
    text: '\b(?:CUDA|ROCm|HIP|CANN|SYCL|OpenCL) error\b|Memory access fault by GPU|HSA_STATUS_ERROR|Device-side assertion'
  # The binary was not built for the processor, real or emulated, that it ran on.
  wrong-processor:
    words: '(?i)\b(?:rosetta|qemu|under emulation|old(?:er)? (?:CPU|processor)s?|(?:no|without|lacks?) AVX\w*)\b'
  once-only:
    words: '(?i)\b(?:can.?(?:no)?t|unable to|not able to|could.?n.?t) reproduce|\bonly (?:happened )?once\b|\bfor the first time\b'

never: [by-maintainer, illustration, aside, once-only, tracked-failure]
