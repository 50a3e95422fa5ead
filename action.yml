name: robotslab
description: Lint a robots.txt, verify its pins, and show what a pull request changes for crawlers.
branding:
  icon: shield
  color: green

inputs:
  file:
    description: The path of the robots.txt.
    default: robots.txt
  pins:
    description: The path of a pins file. Left out, no pins are verified.
    default: ""
  base:
    description: The commit or branch to compare with, where a missing file counts as empty. Empty turns that off.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on-change:
    description: With true, a change of meaning from the base fails the step. It is reported either way.
    default: "false"
  live:
    description: A site's address. The step fails if the file that it serves means something else.
    default: ""
  fail-on:
    description: The least severity of a problem that fails the step, error or warning.
    default: warning
  disable:
    description: The codes of checks to turn off, with commas or spaces between them.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Build robotslab
      shell: bash
      env:
        GOWORK: "off"
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/robotslab/" .
    - name: Check robots.txt
      shell: bash
      env:
        INPUT_FILE: ${{ inputs.file }}
        INPUT_PINS: ${{ inputs.pins }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON_CHANGE: ${{ inputs.fail-on-change }}
        INPUT_LIVE: ${{ inputs.live }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_DISABLE: ${{ inputs.disable }}
      run: bash "$GITHUB_ACTION_PATH/action.sh" "$RUNNER_TEMP/robotslab/robotslab"
