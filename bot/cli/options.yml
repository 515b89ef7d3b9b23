# The arguments and options of each command, by the parameters of its function, which has their types and defaults.
# An option has a `flag`. The other keys are Typer's. `*name` repeats the entry that is marked `&name`.

classify:
  inputs:
    metavar: INPUT
    help: A file whose first line is the title, -, owner/repo#N or an issue's URL.
  corpus:
    flag: --corpus
    metavar: PATH
    help: 'Earlier issues to compare with: an issues file or a folder.'
  project: &project
    flag: --project
    metavar: NAME
    help: The project's name. In a checkout, the repository's by default.
  signatures: &signatures
    flag: --signatures
    metavar: DIR
    help: More signatures. The default is .github/crashbot/signatures.
  git: &git
    flag: --git
    metavar: DIR
    help: The project's clone, from which fixes, releases and source are read.
  upstream: &upstream
    flag: --upstream
    metavar: OWNER/REPO=ISSUES
    help: Another repository's issues file. Repeatable.
  online: &online
    flag: --online
    help: Ask the package index which releases have a missing name.
  symbols: &symbols
    flag: --symbols
    metavar: DIR
    help: Name stripped frames from the debug files and wheels under DIR.
  review: &review
    flag: --review
    help: Ask the model at CRASHBOT_REVIEW_URL about each claim.
  as_json: &as_json
    flag: --json
    help: Print JSON, one object a line.
  comment:
    flag: --comment
    help: Print the exact comment, in Markdown.
  explain:
    flag: --explain
    help: Also show how the text was read, and why each claim is said or not.
  top: &top
    flag: --top
    metavar: N
    min: 0
    help: List at most N duplicates.

replay:
  issues:
    metavar: ISSUES
    help: An issues file (JSON Lines, or JSON from gh or the API), a folder of reports, or -.
  html:
    flag: --html
    metavar: FILE
    help: Write the back-test as one self-contained page.
  as_json: *as_json
  top: *top
  repo:
    flag: --repo
    metavar: OWNER/REPO
    help: Where the issues' links point, if the file has no `url` field.
  project: *project
  signatures: *signatures
  git: *git
  upstream: *upstream
  online: *online
  review: *review

digest:
  source:
    metavar: OWNER/REPO | OWNER | ISSUES
    help: A synced repository, all of an owner's together, or an issues file. By default, each synced one.
  html:
    flag: --html
    metavar: FILE
    help: Write one self-contained page with plots.
  as_json:
    flag: --json
    help: Print JSON, one line for each repository.
  project: *project
  signatures: *signatures
  git: *git
  private:
    flag: --private
    help: Let an owner's digest cover private repositories.

fixes:
  issues:
    metavar: ISSUES
    help: An issues file, or -.
  git:
    flag: --git
    metavar: DIR
    help: The project's clone, with its tags.
  as_json: *as_json
  project: *project

signatures list:
  as_json: *as_json
  signatures: *signatures

signatures check:
  path:
    metavar: PATH
    help: 'A signature''s file or a folder. Default: the repository''s, or else the bundled ones.'
  corpus: &corpus
    flag: --corpus
    metavar: PATH
    help: 'Earlier issues: an issues file or a folder of reports.'
  bundled:
    flag: --bundled
    help: Check the bundled ones too.
  project: *project
  signatures: *signatures

signatures draft:
  reports:
    metavar: REPORT
    help: 'Reports of one crash: files, -, or owner/repo#N.'
  corpus: *corpus
  id:
    flag: --id
    metavar: ID
    help: 'The signature''s id. Default: made from the crash.'
  save:
    flag: --save
    help: Write it into the repository's signatures instead of printing it.
  project: *project
  signatures: *signatures

signatures schemas:
  folder:
    metavar: FOLDER
    help: Where to write them.

exam: {}

setup:
  webhook_url:
    flag: --webhook-url
    metavar: URL
    help: Where GitHub will reach `bot serve`, as in https://HOST/webhook.
  org:
    flag: --org
    metavar: NAME
    help: The organization that owns the App, if not your account.
  name:
    flag: --name
    metavar: NAME
    help: The App's name. You can change it on GitHub's page.
  folder:
    flag: --dir
    metavar: DIR
    help: Where to write crashbot.env and crashbot.pem.
  public:
    flag: --public
    help: Let other accounts install the App.
  port:
    flag: --port
    metavar: N
    min: 0
    max: 65535
    help: The local port for the browser. 0 is any.
  no_browser:
    flag: --no-browser
    help: Only print the address to open.
  code:
    flag: --code
    metavar: ADDRESS
    help: Finish an interrupted setup with the browser's last address.

doctor:
  repository: &repository
    metavar: '[OWNER/REPO]'
    help: Every installed repository by default.

serve:
  host:
    flag: --host
    metavar: HOST
    help: The address to listen on.
  port:
    flag: --port
    metavar: PORT
    min: 0
    max: 65535
    help: The port to listen on; 0 takes a free one.
  role:
    flag: --role
    help: On PostgreSQL, `web` only stores webhooks and `worker` only runs jobs.

sync:
  repository:
    metavar: '[OWNER/REPO]'
    help: By default, every repository that is installed.
  export:
    flag: --export
    metavar: FILE
    help: Also write an issues file for `bot replay`; .gz compresses it.
  wait:
    flag: --wait/--no-wait
    help: Wait for GitHub's rate limit to pass, or else stop there.

retriage:
  repository: *repository
  dry_run:
    flag: --dry-run
    help: Show each change as a diff, and make none.
  max_writes:
    flag: --max-writes
    metavar: N
    min: 0
    help: At most this many writes for a repository, whatever its settings say.

action:
  cache:
    flag: --cache
    metavar: DIR
    help: Keep the store in this folder, and start afresh if it is damaged.
  digest:
    flag: --digest
    metavar: DIR
    help: Where a nightly run writes digest.md, .json and .html.
  wait_hours:
    flag: --wait-hours
    metavar: N
    min: 0
    max: 24
    help: How long a nightly run may wait for the hourly cap.
  symbols: *symbols
