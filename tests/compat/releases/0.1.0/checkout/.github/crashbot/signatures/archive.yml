format: 1
id: empty-archive
title: Reading an empty archive crashes
type: bug
match:
  - kind: SIGSEGV
    innermost: {function: archive_read_header, file: src/archive.c}
    frames: [archive_read_header, {function: "archive_open_*"}]
    without: [this is a drill, {regex: '^drill \d+$'}]
  - message: [archive header is empty ... giving up, {phrase: archive has no header}]
    text: {regex: 'empty\.(zip|tar)'}
    versions: {gizmo: "<2"}
    os: [linux, macos, windows]
    confidence: likely
  - warning: archive looks empty
    frames: {module: gizmo_core, source: "read_header("}
    confidence: related
unless:
  - text: the archive is encrypted
leads_to: [SIGSEGV]
cause: The header is read unchecked.
inferred: true
affected: {gizmo: ">=1.0"}
fixed_in: gizmo 1.4.0
past_fix: The fix left nested archives out.
workaround: Skip empty archives.
request: archive-listing
variants:
  - when: {text: on a network share}
    confidence: likely
    cause: The share cuts the file short.
    inferred: false
    workaround: Copy the archive first.
sources: [https://example.org/gizmo/advisory]
examples:
  match:
    - report: |
        gizmo build 1.2.0

        Program received signal SIGSEGV, Segmentation fault.
        #0  0x0000555555550a10 in archive_read_header (a=0x0) at src/archive.c:40
        #1  0x0000555555551a10 in archive_open_path (a=0x0) at src/archive.c:90
        #2  0x0000555555552a10 in main () at src/main.c:12
      status: affected
      says: Skip empty archives
    - report: |
        It is on a network share.

        Program received signal SIGSEGV, Segmentation fault.
        #0  0x0000555555550a10 in archive_read_header (a=0x0) at src/archive.c:40
        #1  0x0000555555551a10 in archive_open_path (a=0x0) at src/archive.c:90
      says: [Copy the archive first]
  related:
    - |
      gizmo build 0.9.0

      Program received signal SIGSEGV, Segmentation fault.
      #0  0x0000555555550a10 in archive_read_header (a=0x0) at src/archive.c:40
      #1  0x0000555555551a10 in archive_open_path (a=0x0) at src/archive.c:90
  no_match:
    - How do I open an archive?
