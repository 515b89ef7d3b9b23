dry_run: false
project:
  name: gizmo
  packages: [gizmo_core]
  version_pattern: 'gizmo build (\d+\.\d+\.\d+)'
  oldest_supported: "1.0"
  symbols: Install `gizmo-dbg`.
signatures:
  disable: [cuda-out-of-memory]
labels:
  crash: "kind: crash"
  needs_backtrace: wants-trace
  possible_duplicate: seen-before
ignore:
  bots: true
  authors: [mallory]
  labels: [no-bot]
  titles: ['^\[fuzz\]']
comments:
  first_per_hour: 50
retriage:
  comment_on_old_issues: false
  max_writes: 60
  digest_issue: true
