# shellcheck shell=bash
# Runs checks one after another, whether they pass or not, and then sums them up.

summary=
passed=0
failed=0

# step NAME COMMAND...: the command stops at its first error.
step() {
    local start=$SECONDS status verdict
    say "$1"
    # Not `if COMMAND`, which would switch off `set -e` inside it.
    set +e
    (
        set -e
        "${@:2}"
    )
    status=$?
    set -e
    if ((status == 0)); then verdict=ok passed=$((passed + 1)); else verdict=FAILED failed=$((failed + 1)); fi
    summary+=$(printf '\n%-7s%-12s%5d s' "$verdict" "$1" $((SECONDS - start)))
}

summarise() {
    printf '%s\n\n%d passed, %d failed\n' "$summary" "$passed" "$failed"
    ((failed == 0))
}
