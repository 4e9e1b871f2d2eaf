#!/usr/bin/env bash
# The checking step of action.yml. It records cllint's exit status and succeeds, so that the upload can come first.
set -euo pipefail

# Inputs are split here, and never read as shell code.
command=("$CLLINT")
[[ -z $FAIL_ON ]] || command+=(--fail-on "$FAIL_ON")
set -f
# shellcheck disable=SC2206
command+=($ARGS)
paths=()
while IFS= read -r path; do
  [[ -z $path ]] || paths+=("$path")
done <<<"${PATHS:-}"
((${#paths[@]})) || paths=(.)

sarif=${SARIF_FILE:-$RUNNER_TEMP/cllint.sarif}
rm -f "$sarif"
status=0
"${command[@]}" --format github --output - --quiet --sarif "$sarif" -- "${paths[@]}" || status=$?
echo "exit-code=$status" >>"$GITHUB_OUTPUT"
[[ -f $sarif ]] || exit 0
echo "sarif-file=$sarif" >>"$GITHUB_OUTPUT"

# GitHub shows ten annotations of each level, so the whole report goes to the log and to the summary too.
report=$RUNNER_TEMP/cllint.txt
"${command[@]}" --format text --output - --sarif "" --color never --quiet=false -- "${paths[@]}" >"$report" 2>/dev/null || true
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
cat "$report"
echo "::$token::"

most_bytes=900000 # a summary may have 1 MiB
{
  printf '### cllint\n\n'
  # An indented block, unlike a fenced one, cannot be closed by the text in it.
  LC_ALL=C awk -v most="$most_bytes" '
    (size += length + 5) <= most { print "    " $0; next }
    { cut = 1; last = $0 }
    END { if (cut) print "    [cut short; the log has it all]\n    " last }' "$report"
} >>"$GITHUB_STEP_SUMMARY"
