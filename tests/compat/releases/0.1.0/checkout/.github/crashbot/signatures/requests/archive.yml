format: 1
facts:
  has-listing: {text: '^Archive listing:'}
  tried-listing: {message: cannot list}
  uses-sprocket: {version: sprocket}
  mentions-vault: {text: gizmo vault}
snippets:
  listing-flags:
    - {when: uses-sprocket, text: --sprocket}
    - {text: --plain}
requests:
  - id: archive-listing
    summary: Send the archive's listing
    when: [mentions-vault, not hang]
    unless: has-listing
    corrections:
      - {when: tried-listing, text: The listing failed.}
    recipes:
      - when: windows or macos
        summary: Send the listing from the file manager
        text: Open the archive in the file manager.
      - text: "List the archive:"
        command: gizmo list {listing-flags}
        then: Paste what it prints.
    hints:
      - {when: symbols-help, text: "{symbols}"}
  # It never applies, and names every built-in fact and value.
  - id: built-in-names
    summary: Send everything
    when: [needs-native-backtrace, native-fault, hang, picture, explained, trace, native-trace, stack-dump, no-symbols,
           cut-off, linux, macos, windows, python, torchrun, torchrun-died, mpirun, srun, other-launcher, own-command,
           own-program, symbols-help]
    recipes:
      - text: "{prefix} {command} {launcher} {executable} {arguments} {symbols}"
