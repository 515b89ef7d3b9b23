name: crashbot
on:
  issues:
    types: [opened, edited, closed, reopened]
  issue_comment:
  release:
    types: [published]
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
  issues: write
  pull-requests: read
jobs:
  crashbot:
    if: ${{ !github.event.issue.pull_request && !(github.event.comment && github.event.sender.type == 'Bot') }}
    runs-on: ubuntu-latest
    # One run at a time for each issue, or two could both post the comment.
    concurrency: crashbot-${{ github.event.issue.number || github.event.release.id || 'nightly' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
