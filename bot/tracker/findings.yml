# What `bot doctor` can find, with how to mend it. A finding is a problem unless it has another status.
# Names in braces are filled in by doctor.py.

github-fails:
  subject: GitHub
  text: "{error}"
  remedy: Check CRASHBOT_GITHUB_API_URL and the network, and try again.

clock-right: {status: ok, subject: clock, text: it agrees with GitHub's}
clock-unknown: {status: note, subject: clock, text: GitHub's answer has no date to compare it with}
clock-wrong:
  subject: clock
  text: it is {seconds:,.0f} s {direction} GitHub's
  remedy: Synchronise it, as with `timedatectl set-ntp true`.

no-credentials:
  subject: key
  text: there are no credentials
  remedy: Run `bot setup` and load the crashbot.env that it writes, or set GITHUB_TOKEN.
token-known: {status: ok, subject: token, text: "GitHub knows it as {login}"}
token-refused:
  subject: token
  text: "{error}"
  remedy: Put a valid token in GITHUB_TOKEN.
key-known: {status: ok, subject: key, text: "GitHub knows it as {login}"}
key-refused:
  subject: key
  text: "{error}"
  remedy: Compare CRASHBOT_APP_ID with the App's settings at GitHub, where you can also generate a new key.
no-secret:
  subject: webhook secret
  text: it is not set
  remedy: &set-secret Set CRASHBOT_WEBHOOK_SECRET to the webhook secret in the App's settings.

all-granted: {status: ok, subject: permissions, text: the App has all the permissions and events that it needs}
app-lacks:
  subject: permissions
  text: the App lacks {grant}
  remedy: Add this under Permissions & events in the App's settings.
not-installed:
  subject: "{name}"
  text: the App is not installed
  remedy: "Install the App: {url}/installations/new"
suspended:
  subject: installation {it.id}
  text: it is suspended
  remedy: "Unsuspend it: {it.html_url}"
not-granted:
  subject: installation {it.id}
  text: it has not granted {grant}
  remedy: "Its owner must accept the App's request: {it.html_url}"
installation-fails:
  subject: installation {it.id}
  text: "{error}"
  remedy: Try again, and look at {it.html_url}

all-delivered: {status: ok, subject: deliveries, text: "all of the last {sent} arrived"}
none-sent:
  status: note
  subject: deliveries
  text: GitHub has sent no webhook in three days
  remedy: If an issue was opened in that time, see that the webhook is active in the App's settings.
some-lost:
  status: note
  subject: deliveries
  text: "{lost} of the last {sent} did not arrive, but the latest did"
  remedy: "`bot serve` asks for them again by itself."
latest-lost: &lost
  subject: deliveries
  text: "{lost} of the last {sent} did not arrive: {answer}"
  remedy: Read the log of `bot serve`.
# By the status that most of them got. A failed connection has none, and a proxy gives 502 or 504 for a service that is down.
latest-lost-0: &unreachable
  <<: *lost
  remedy: Start `bot serve`, and see that GitHub can reach the App's webhook URL with a valid certificate.
latest-lost-502: *unreachable
latest-lost-504: *unreachable
latest-lost-401:
  <<: *lost
  remedy: *set-secret
latest-lost-404:
  <<: *lost
  remedy: End the App's webhook URL with /webhook, and let the proxy pass that path.

no-repository:
  status: note
  subject: repositories
  text: none was checked
  remedy: "Name one: bot doctor OWNER/REPO"
repository-unseen:
  subject: "{name}"
  text: the token sees no such repository
  remedy: Check the name and the token.
archived: {status: note, subject: "{name}", text: it is archived}
issues-off: {status: note, subject: "{name}", text: its issues are switched off}
dry-run: {status: note, subject: "{name}", text: "its settings ask for a dry run, so nothing is written"}
files-valid: {status: ok, subject: "{name}", text: its files are valid}
no-files: {status: ok, subject: "{name}", text: it has the default settings}
file-broken:
  subject: "{name}"
  text: "{error}"
  remedy: Mend the file on the default branch.
files-hidden:
  subject: "{name}"
  text: "{error}"
  remedy: "Grant the permission contents: read."
defaults-hidden:
  subject: "{name}"
  text: "{error}"
  remedy: Make it public, or take the file out. Until then, nothing is written.
upstream-hidden:
  subject: "{name}"
  text: its upstream {place} is no public repository on {host}
  remedy: Correct it under `upstream:` in the settings, or take it out.

database-fails:
  subject: database
  text: "{error}"
  remedy: Check CRASHBOT_DATABASE_URL, and that the server runs.
database-read-only:
  subject: database
  text: "{path} cannot be written"
  remedy: Change its owner, or name another file in CRASHBOT_DATABASE_URL.
disk-full:
  subject: database
  text: "{folder} has only {megabytes:.0f} MB free"
  remedy: Make room on that disk.
database-damaged:
  subject: database
  text: "{path} is damaged"
  remedy: "Stop the service, and restore a backup or delete the file: the bot reads GitHub again."
schema-empty: {status: ok, subject: database, text: "{name} will be set up at the first start"}
schema-older: {status: ok, subject: database, text: "{name} will be upgraded at the next start"}
schema-current: {status: ok, subject: database, text: "{name} is up to date"}
schema-newer:
  subject: database
  text: a later release has upgraded {name}
  remedy: Upgrade crashbot.

model-off: {status: note, subject: model, text: CRASHBOT_MODEL switches it off}
model-works: {status: ok, subject: model, text: "{name} gives vectors of {size} numbers"}
model-fails:
  subject: model
  text: it cannot be loaded, so fewer duplicates are found
  remedy: "Mend what the warning above names: the way to the model's host, its copy in HF_HOME, or CRASHBOT_MODEL."

not-examined: {status: note, subject: reviewer, text: "{model} has not been examined", remedy: "Run `bot exam`."}
exam-passed: {status: ok, subject: reviewer, text: "{model} has passed the exam. In the last day: {counts}"}
exam-failed:
  subject: reviewer
  text: "{model} changes nothing: {failure}"
  remedy: Mend that or choose a larger model, and run `bot exam`.
