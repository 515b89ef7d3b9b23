# What the App asks GitHub for.
manifest:
  description: "Reads crash reports: known crashes, earlier issues with the same crash, missing backtraces."
  default_permissions:
    issues: write
    metadata: read
    contents: read  # the settings file, the commits and the tags
    pull_requests: read  # the one that closed an issue
  # GitHub always sends `installation` and `installation_repositories`, and refuses a manifest that lists them.
  default_events: [issues, issue_comment, push, repository, installation_target, release]

# The permissions and events that the bot can do without, each with what is then lost.
optional:
  installation_target: an owner's new name is noticed late
  pull_requests: in a private repository, a fix that came by pull request may name no release
  release: comments that wait for a release are edited only at night
