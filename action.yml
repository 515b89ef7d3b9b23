name: crashbot
description: Answers crash reports with known crashes, earlier issues, version notes and backtrace requests
branding:
  icon: alert-octagon
  color: red

inputs:
  token:
    description: A token that can write the repository's issues, and read its contents and pull requests
    default: ${{ github.token }}
  wait-hours:
    description: How long the nightly run may stay to answer reports that wait for the hourly cap on first comments
    default: "4"
  symbols:
    description: A folder of debug files or unstripped wheels, from which stripped frames are named
    default: ""
  review-url:
    description: The base address of a chat-completions API, whose model gives a second opinion on each claim
  review-model:
    description: That model's name
  review-key:
    description: The API's key, if it needs one

outputs:
  digest:
    description: After a nightly run, the folder that holds digest.md, digest.json and digest.html
    value: ${{ runner.temp }}/crashbot/digest

# No expression stands inside a script, and none reads the event: the bot takes that from the runner's file.
# Actions are named by commit, because an organisation's policy that demands this covers these steps too.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
      with:
        # The newest that crashbot runs on: look-ups parse packages' sources with it.
        python-version: "3.14"
        update-environment: false

    - id: names
      name: Name the installation
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        short_hash() { sha256sum | cut -c1-20; }
        {
          # In a container job, Python is not where it was built for, and does not find its own library.
          echo "libraries=$(dirname "$PYTHON")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
          echo "dependencies=$({ echo "$PYTHON $RUNNER_TEMP"; uname -sm; cat /etc/os-release constraints.txt; } | short_hash)"
          echo "source=$(find bot signatures pyproject.toml -type f ! -name '*.pyc' -exec sha256sum {} + | sort | short_hash)"
        } >>"$GITHUB_OUTPUT"

    - name: Restore the installation
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/crashbot/venv
        key: crashbot-venv-${{ steps.names.outputs.dependencies }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: crashbot-venv-${{ steps.names.outputs.dependencies }}-

    - id: install
      name: Install crashbot
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        LD_LIBRARY_PATH: ${{ steps.names.outputs.libraries }}
        SOURCE: ${{ steps.names.outputs.source }}
      run: |
        mkdir -p "$RUNNER_TEMP/crashbot" && cd "$RUNNER_TEMP/crashbot"
        if ! venv/bin/python -I -c 'import bot.cli.action, onnxruntime, tokenizers' 2>/dev/null; then
          "$PYTHON" -I -m venv --clear venv
        elif [ "$(cat venv/source 2>/dev/null)" = "$SOURCE" ]; then
          exit 0
        fi
        venv/bin/pip install --quiet --disable-pip-version-check --no-compile \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
        echo "$SOURCE" >venv/source
        echo "changed=true" >>"$GITHUB_OUTPUT"

    - id: index
      name: Restore the index
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/crashbot/cache
        key: crashbot-v1-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: crashbot-v1-

    # A failed download looks like an empty cache, and the index that this run saved would then hide the good one.
    - name: Try again to restore the index
      if: steps.index.outputs.cache-matched-key == ''
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/crashbot/cache
        key: crashbot-v1-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: crashbot-v1-

    - name: Run crashbot
      shell: bash
      env:
        CRASHBOT_REVIEW_KEY: ${{ inputs.review-key }}
        CRASHBOT_REVIEW_MODEL: ${{ inputs.review-model }}
        CRASHBOT_REVIEW_URL: ${{ inputs.review-url }}
        GITHUB_TOKEN: ${{ inputs.token }}
        HF_HOME: ${{ runner.temp }}/crashbot/cache/model
        LD_LIBRARY_PATH: ${{ steps.names.outputs.libraries }}
        WAIT_HOURS: ${{ inputs.wait-hours }}
        SYMBOLS: ${{ inputs.symbols }}
      run: |
        [[ -z "$SYMBOLS" || "$SYMBOLS" == /* ]] || SYMBOLS="$GITHUB_WORKSPACE/$SYMBOLS"
        cd "$RUNNER_TEMP/crashbot"
        venv/bin/bot action --cache cache --digest digest --wait-hours "$WAIT_HOURS" ${SYMBOLS:+--symbols "$SYMBOLS"} 2>&1

    # GitHub lets no run that an issue started write the cache. After a failure too, so that a backfill keeps its place.
    - name: Save the index
      if: always() && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/crashbot/cache
        key: crashbot-v1-${{ github.run_id }}-${{ github.run_attempt }}

    # After the run, so that it holds the compiled modules.
    - name: Save the installation
      if: >-
        always() && steps.install.outputs.changed == 'true' &&
        (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch')
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/crashbot/venv
        key: crashbot-venv-${{ steps.names.outputs.dependencies }}-${{ github.run_id }}-${{ github.run_attempt }}
