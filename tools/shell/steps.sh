# shellcheck shell=bash
# Runs checks, whether they pass or not, and then sums them up. Each leaves its verdict in $reports.

start_steps() {
    reports=$(mktemp -d)
    trap 'rm -rf "$reports"' EXIT
}

# step NAME COMMAND...: the command stops at its first error.
step() {
    local start=$SECONDS status verdict=ok
    say "$1"
    # Not `COMMAND || ...`, which would switch off `set -e` inside it.
    set +e
    (
        set -e
        "${@:2}"
    )
    status=$?
    set -e
    ((status == 0)) || verdict=FAILED
    printf '%-7s%-12s%5d s\n' "$verdict" "$1" $((SECONDS - start)) >"$reports/$1.verdict"
}

has_passed() { grep -q '^ok' "$reports/$1.verdict"; }

# take_steps NAME...: runs each check_NAME that no other lane has taken.
take_steps() {
    local name
    for name in "$@"; do
        mkdir "$reports/$name" 2>/dev/null || continue
        step "$name" "check_$name" >"$reports/$name/output" 2>&1 </dev/null
        cat "$reports/$name.verdict" >&2
    done
}

# in_lanes COUNT COMMAND...: runs that many copies at once. As a pipeline, for background jobs would ignore Ctrl+C.
in_lanes() {
    if (($1 > 1)); then "${@:2}" | in_lanes $(($1 - 1)) "${@:2}"; else "${@:2}"; fi
}

# side_by_side NAME...: runs each check_NAME, one to a core. Then prints what each printed, the failures last.
side_by_side() {
    local name
    say "Checking, $jobs at a time: $*"
    in_lanes "$jobs" take_steps "$@"
    for name in "$@"; do if has_passed "$name"; then cat "$reports/$name/output"; fi; done
    for name in "$@"; do has_passed "$name" || cat "$reports/$name/output"; done
}

# summarise NAME...: fails if any of those steps has.
summarise() {
    local name failed=0
    echo
    for name in "$@"; do
        cat "$reports/$name.verdict"
        has_passed "$name" || failed=$((failed + 1))
    done
    printf '\n%d passed, %d failed\n' $(($# - failed)) "$failed"
    ((failed == 0))
}
