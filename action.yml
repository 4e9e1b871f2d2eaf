name: cllint
description: Find class loader faults in Java sources, class files and archives
branding:
  icon: layers
  color: blue

inputs:
  paths:
    description: What to check, one path to a line
    default: .
  args:
    description: More flags for cllint, separated by spaces
    default: ""
  fail-on:
    description: The lowest level that fails the step (error, warning, note or never); warning unless cllint.toml says otherwise
    default: ""
  upload:
    description: Whether to upload the results to code scanning, which needs the permission security-events write
    default: "true"
  category:
    description: The code scanning category, for a workflow that runs cllint more than once
    default: cllint
  sarif-file:
    description: Where to write the SARIF; a temporary file by default
    default: ""
  executable:
    description: A cllint that is installed already; by default the action builds its own
    default: ""

outputs:
  exit-code:
    description: 0 for nothing at or above fail-on, 1 for findings, 2 if cllint could not run
    value: ${{ steps.check.outputs.exit-code }}
  sarif-file:
    description: The path of the SARIF
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Set up Go
      if: inputs.executable == ''
      uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
      with:
        go-version: "1.26"
        cache: false

    - name: Build cllint
      id: build
      if: inputs.executable == ''
      shell: bash
      run: |
        executable=$RUNNER_TEMP/cllint$(go env GOEXE)
        GOWORK=off CGO_ENABLED=1 go build -C "$GITHUB_ACTION_PATH" -o "$executable" ./cmd/cllint
        echo "executable=$executable" >>"$GITHUB_OUTPUT"

    - name: Check
      id: check
      shell: bash
      env:
        CLLINT: ${{ inputs.executable || steps.build.outputs.executable }}
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/check.sh"

    - name: Upload to code scanning
      if: inputs.upload == 'true' && steps.check.outputs.sarif-file != ''
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
      with:
        sarif_file: ${{ steps.check.outputs.sarif-file }}
        category: ${{ inputs.category }}

    - name: Fail on findings
      shell: bash
      env:
        STATUS: ${{ steps.check.outputs.exit-code }}
      run: exit "$STATUS"
