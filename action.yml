name: preproof
description: Check Lean 4 statements on small cases, and fail on a false one. No Lean needed.
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: Files, folders or blueprints, one a line. By default those in preproof.toml, or else the whole checkout.
    default: ""
  fail-on:
    description: The verdicts and findings that fail the job, separated by commas.
    default: ""
  baseline:
    description: A results file. Only failures that it lacks fail the job.
    default: ""
  changed-since:
    description: A git ref. Only the statements that a change since then affects are checked.
    default: ""
  budget:
    description: Seconds per statement.
    default: ""
  arguments:
    description: More flags for `preproof check`, separated by spaces. No shell reads them.
    default: ""
  fetch-mathlib:
    description: Whether to fetch the source of the Mathlib that lake-manifest.json pins, where it is absent.
    default: "true"
  python-version:
    description: The Python that runs preproof.
    default: "3.12"

outputs:
  reports:
    description: A folder with index.html, badge.svg, results.json, results.sarif and junit.xml.
    value: ${{ steps.check.outputs.reports }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false
    - id: install
      name: Install preproof
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps a checkout's own venv.py or pip.py from being imported.
      # The runner's Python is a shared build, and setup-python was told to set no variables.
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        echo "libraries=$LD_LIBRARY_PATH" >> "$GITHUB_OUTPUT"
        "$PYTHON" -I -m venv "$RUNNER_TEMP/preproof"
        "$RUNNER_TEMP/preproof/bin/python" -I -m pip install --quiet \
          --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
    - id: mathlib
      name: Find the commit of Mathlib
      if: inputs.fetch-mathlib == 'true'
      shell: bash
      env:
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        PATHS: ${{ inputs.paths }}
      run: |
        "$RUNNER_TEMP/preproof/bin/python" -I -m preproof.workflow.ci.fetching key >> "$GITHUB_OUTPUT"
    - id: cached
      if: steps.mathlib.outputs.commits != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/preproof-source
        key: preproof-source-${{ steps.mathlib.outputs.commits }}
    - id: fetch
      name: Fetch Mathlib's source
      if: steps.mathlib.outputs.commits != '' && steps.cached.outputs.cache-hit != 'true'
      shell: bash
      env:
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        PATHS: ${{ inputs.paths }}
      run: |
        "$RUNNER_TEMP/preproof/bin/python" -I -m preproof.workflow.ci.fetching \
          fetch "$RUNNER_TEMP/preproof-source" >> "$GITHUB_OUTPUT"
    - if: steps.fetch.outputs.complete == 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/preproof-source
        key: preproof-source-${{ steps.mathlib.outputs.commits }}
    - id: check
      name: Check the statements
      shell: bash
      env:
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        CHANGED_SINCE: ${{ inputs.changed-since }}
        BUDGET: ${{ inputs.budget }}
        ARGUMENTS: ${{ inputs.arguments }}
        COMMITS: ${{ steps.mathlib.outputs.commits }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/preproof-reports.XXXXXX")
        echo "reports=$reports" >> "$GITHUB_OUTPUT"
        flags=(--format github --source-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_SHA")
        for report in html=index.html badge=badge.svg json=results.json sarif=results.sarif \
          junit=junit.xml markdown=summary.md; do
          flags+=(--write "${report%=*}=$reports/${report#*=}")
        done
        if [ -n "$FAIL_ON" ]; then flags+=(--fail-on "$FAIL_ON"); fi
        if [ -n "$BASELINE" ]; then flags+=(--baseline "$BASELINE"); fi
        if [ -n "$CHANGED_SINCE" ]; then flags+=(--changed-since "$CHANGED_SINCE"); fi
        if [ -n "$BUDGET" ]; then flags+=(--budget "$BUDGET"); fi
        source=$RUNNER_TEMP/preproof-source/mathlib
        if [ -n "$COMMITS" ] && [ -d "$source" ] && ! grep -qs '^ *mathlib *=' preproof.toml; then
          flags+=(--mathlib "$source")
        fi
        read -r -a more <<< "${ARGUMENTS//$'\n'/ }"
        flags+=("${more[@]}" --)
        while IFS= read -r path; do
          if [ -n "$path" ]; then flags+=("$path"); fi
        done <<< "$PATHS"
        if [ -z "$PATHS" ] && ! grep -qs '^ *paths *=' preproof.toml; then flags+=(.); fi
        status=0
        "$RUNNER_TEMP/preproof/bin/preproof" check "${flags[@]}" || status=$?
        if [ -f "$reports/summary.md" ]; then cat "$reports/summary.md" >> "$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
