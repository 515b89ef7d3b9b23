name: crashbot
on:
  issues:
    types: [opened, edited, closed, reopened]
  issue_comment:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
  issues: write
jobs:
  crashbot:
    if: ${{ !github.event.issue.pull_request && !(github.event.comment && github.event.sender.type == 'Bot') }}
    runs-on: ubuntu-latest
    # One run at a time for each issue, or two could both post the comment.
    concurrency: crashbot-${{ github.event.issue.number || 'nightly' }}
    steps:
      - uses: OWNER/crashbot@main
